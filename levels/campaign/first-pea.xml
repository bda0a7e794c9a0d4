<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="First Pea" par="13" sun="100" plants="peashooter" mowers=""
  tip="A Peashooter fires along its own lane, every turn. Plant one by the house, in the zombies' lane.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="2" turn="1"/>
      <Zombie type="basic" lane="2" turn="5"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
