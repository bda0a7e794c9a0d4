<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="No Second Chance" par="20" sun="300" plants="wallnut peashooter snowpea torchwood" mowers="" moves="3"
  tip="A Dodger sidesteps only if it lives through the turn's shots. Find a way to deal 10 at once.">
  <Plant type="peashooter" x="0" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="football" lane="2" turn="1" count="2"/>
      <Zombie type="dodger" lane="2" turn="2"/>
      <Zombie type="dodger" lane="2" turn="3" count="3"/>
      <Zombie type="football" lane="2" turn="3"/>
      <Zombie type="football" lane="2" turn="4"/>
      <Zombie type="dodger" lane="2" turn="5" count="2"/>
      <Zombie type="football" lane="2" turn="7" count="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
