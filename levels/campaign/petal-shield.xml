<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Petal Shield" par="24" sun="150" plants="sunflower peashooter" mowers=""
  tip="No Wall-nuts today. A Sunflower in front of a Peashooter pays its way, then holds a runner for three turns.">
  <WaveInfo>
    <Wave>
      <Zombie type="football" lane="1" turn="1"/>
      <Zombie type="football" lane="3" turn="3"/>
      <Zombie type="football" lane="1" turn="7"/>
      <Zombie type="football" lane="2" turn="9"/>
      <Zombie type="football" lane="3" turn="12"/>
      <Zombie type="football" lane="2" turn="14"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
