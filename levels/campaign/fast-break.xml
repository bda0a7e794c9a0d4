<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Fast Break" par="15" sun="250" plants="wallnut peashooter" mowers=""
  tip="A Football Zombie crosses a tile every turn. Deal with the runners first: the slow one can wait.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="1" turn="1"/>
      <Zombie type="football" lane="3" turn="1"/>
      <Zombie type="football" lane="3" turn="3"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
