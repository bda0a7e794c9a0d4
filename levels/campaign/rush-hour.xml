<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Rush Hour" par="15" sun="1500" plants="wallnut hypnoshroom peashooter snowpea potatomine" mowers=""
  tip="For once there is sun to spare. What you lack is turns: one plant each, and runners in every lane.">
  <WaveInfo>
    <Wave>
      <Zombie type="football" lane="0" turn="1" count="2"/>
      <Zombie type="football" lane="1" turn="1" count="2"/>
      <Zombie type="football" lane="2" turn="1" count="2"/>
      <Zombie type="football" lane="3" turn="1" count="2"/>
      <Zombie type="football" lane="4" turn="1" count="2"/>
      <Zombie type="gargantuar" lane="2" turn="2"/>
      <Zombie type="basic" lane="4" turn="2" count="4"/>
      <Zombie type="newspaper" lane="0" turn="3"/>
      <Zombie type="bucket" lane="1" turn="3" count="2"/>
      <Zombie type="football" lane="3" turn="4"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
