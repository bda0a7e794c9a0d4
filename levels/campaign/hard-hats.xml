<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Hard Hats" par="23" sun="100" plants="sunflower peashooter" mowers=""
  tip="A bucket is 5 more health. Peashooters in one lane fire past each other, so line them up where the crowd is.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="1" turn="1"/>
      <Zombie type="bucket" lane="3" turn="3" count="3"/>
      <Zombie type="bucket" lane="3" turn="5"/>
      <Zombie type="basic" lane="1" turn="9"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
