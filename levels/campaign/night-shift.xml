<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Night Shift" par="29" sun="525" plants="wallnut peashooter snowpea potatomine" mowers=""
  tip="No Sunflowers, and five different problems. Find the cheapest answer to each, and leave for last the lanes that can wait.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="0" turn="1" count="5"/>
      <Zombie type="football" lane="1" turn="1"/>
      <Zombie type="gargantuar" lane="3" turn="1"/>
      <Zombie type="bucket" lane="2" turn="2"/>
      <Zombie type="gargantuar" lane="3" turn="2"/>
      <Zombie type="newspaper" lane="4" turn="2"/>
      <Zombie type="football" lane="1" turn="3"/>
      <Zombie type="newspaper" lane="4" turn="4"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
