<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Last Stand" par="37" sun="250" plants="sunflower wallnut hypnoshroom peashooter snowpea potatomine" mowers=""
  tip="Every zombie, every lane, no mowers and no pause. Read the whole schedule, and use all that you have learnt.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="0" turn="1"/>
      <Zombie type="bucket" lane="2" turn="1"/>
      <Zombie type="basic" lane="4" turn="2"/>
      <Zombie type="newspaper" lane="1" turn="4"/>
      <Zombie type="basic" lane="3" turn="5" count="3"/>
      <Zombie type="gargantuar" lane="0" turn="8"/>
      <Zombie type="football" lane="2" turn="8"/>
      <Zombie type="bucket" lane="4" turn="9" count="2"/>
      <Zombie type="football" lane="1" turn="12"/>
      <Zombie type="newspaper" lane="3" turn="13"/>
      <Zombie type="gargantuar" lane="2" turn="14"/>
      <Zombie type="basic" lane="0" turn="15" count="4"/>
      <Zombie type="football" lane="4" turn="17" count="2"/>
      <Zombie type="gargantuar" lane="1" turn="18"/>
      <Zombie type="bucket" lane="3" turn="19" count="2"/>
      <Zombie type="newspaper" lane="2" turn="20" count="2"/>
      <Zombie type="football" lane="0" turn="22"/>
      <Zombie type="gargantuar" lane="3" turn="23"/>
      <Zombie type="gargantuar" lane="4" turn="23"/>
      <Zombie type="football" lane="1" turn="25" count="2"/>
      <Zombie type="football" lane="2" turn="26"/>
      <Zombie type="football" lane="3" turn="27"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
