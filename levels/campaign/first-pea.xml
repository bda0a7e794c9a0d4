<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="First Pea" tip="A Peashooter fires along its own lane, every turn. Plant one in the zombie's lane." par="6" sun="100" plants="peashooter" mowers="">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="2" turn="1"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
