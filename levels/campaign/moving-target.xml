<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Moving Target" par="20" sun="300" plants="wallnut peashooter potatomine threepeater" mowers="" moves="3"
  tip="A Dodger that is shot changes lanes: towards lane 0 from an even column, towards lane 4 from an odd one. Cover where it is going, or don't shoot at all.">
  <Zombie type="dodger" x="7" y="4"/>
  <Zombie type="dodger" x="7" y="4"/>
  <Zombie type="dodger" x="7" y="4"/>
  <WaveInfo>
    <Wave>
      <Zombie type="dodger" lane="2" turn="5"/>
      <Zombie type="dodger" lane="2" turn="6" count="2"/>
      <Zombie type="dodger" lane="2" turn="7" count="3"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
