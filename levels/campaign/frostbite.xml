<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Frostbite" par="20" sun="325" plants="wallnut peashooter snowpea spikeweed" mowers="" moves="3"
  tip="Every Dodger gets away after one volley. But a chill goes with it, and slow feet stay twice as long on thorns.">
  <Plant type="peashooter" x="0" y="2"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="dodger" x="7" y="2"/>
  <Zombie type="dodger" x="7" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="dodger" lane="2" turn="5" count="2"/>
      <Zombie type="dodger" lane="2" turn="6" count="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
