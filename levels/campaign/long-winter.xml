<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="The Long Winter" par="40" sun="150" plants="sunflower wallnut hypnoshroom peashooter snowpea potatomine" mowers="0 4"
  tip="Three waves, each far worse than the last. What you plant in the first decides the third.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="1" turn="1"/>
      <Zombie type="basic" lane="3" turn="1"/>
      <Zombie type="bucket" lane="2" turn="2"/>
    </Wave>
    <Wave>
      <Zombie type="football" lane="0" turn="1"/>
      <Zombie type="newspaper" lane="1" turn="1"/>
      <Zombie type="football" lane="2" turn="1"/>
      <Zombie type="newspaper" lane="3" turn="1"/>
      <Zombie type="football" lane="4" turn="1"/>
      <Zombie type="basic" lane="2" turn="3" count="3"/>
    </Wave>
    <Wave>
      <Zombie type="gargantuar" lane="0" turn="1" count="2"/>
      <Zombie type="football" lane="1" turn="1" count="3"/>
      <Zombie type="gargantuar" lane="2" turn="1"/>
      <Zombie type="football" lane="3" turn="1" count="3"/>
      <Zombie type="gargantuar" lane="4" turn="1" count="2"/>
      <Zombie type="newspaper" lane="0" turn="3" count="2"/>
      <Zombie type="football" lane="2" turn="3" count="2"/>
      <Zombie type="newspaper" lane="4" turn="3" count="2"/>
      <Zombie type="bucket" lane="2" turn="4" count="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
