<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Buy Time" par="35" sun="50" plants="wallnut" mowers=""
  tip="Your Peashooter can beat them all, given time. Zombies stop to eat a Wall-nut, and it takes a lot of chewing.">
  <Plant type="peashooter" x="0" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="bucket" lane="2" turn="1" count="2"/>
      <Zombie type="bucket" lane="2" turn="2"/>
      <Zombie type="basic" lane="2" turn="3"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
