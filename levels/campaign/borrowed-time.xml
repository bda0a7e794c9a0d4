<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Borrowed Time" par="22" sun="0" plants="wallnut peashooter snowpea potatomine" mowers=""
  tip="Someone planted the Sunflowers at the front, and there are no more seeds. Save those you can, and spend their sun well.">
  <Plant type="sunflower" x="6" y="0"/>
  <Plant type="sunflower" x="6" y="1"/>
  <Plant type="sunflower" x="6" y="2"/>
  <Plant type="sunflower" x="6" y="3"/>
  <Plant type="sunflower" x="6" y="4"/>
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="0" turn="1"/>
      <Zombie type="basic" lane="1" turn="1"/>
      <Zombie type="basic" lane="2" turn="1"/>
      <Zombie type="basic" lane="3" turn="1"/>
      <Zombie type="basic" lane="4" turn="1"/>
      <Zombie type="football" lane="1" turn="6"/>
      <Zombie type="bucket" lane="3" turn="6"/>
      <Zombie type="newspaper" lane="0" turn="8"/>
      <Zombie type="bucket" lane="2" turn="9"/>
      <Zombie type="football" lane="4" turn="10"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
