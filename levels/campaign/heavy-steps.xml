<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Heavy Steps" par="28" sun="100" plants="sunflower wallnut peashooter snowpea" mowers=""
  tip="A Gargantuar has 35 health and flattens a Wall-nut in five bites, but it is slow. Use the time to grow rich.">
  <WaveInfo>
    <Wave>
      <Zombie type="gargantuar" lane="1" turn="1"/>
      <Zombie type="gargantuar" lane="1" turn="2"/>
      <Zombie type="gargantuar" lane="3" turn="6"/>
      <Zombie type="basic" lane="1" turn="8"/>
      <Zombie type="gargantuar" lane="3" turn="9"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
