<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Cold Feet" par="25" sun="175" plants="wallnut snowpea" mowers=""
  tip="One hit from a Snow Pea halves a zombie's speed for good. It hits only the nearest, so the others will need holding up.">
  <WaveInfo>
    <Wave>
      <Zombie type="football" lane="2" turn="1"/>
      <Zombie type="football" lane="2" turn="2"/>
      <Zombie type="football" lane="2" turn="6"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
