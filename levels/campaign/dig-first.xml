<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Dig First" par="36" sun="200" plants="peashooter" mowers=""
  tip="Walls alone never won a fight, and these leave no room. Digging a plant up takes a turn, and frees its tile.">
  <Plant type="wallnut" x="0" y="2"/>
  <Plant type="wallnut" x="1" y="2"/>
  <Plant type="wallnut" x="2" y="2"/>
  <Plant type="wallnut" x="3" y="2"/>
  <Plant type="wallnut" x="4" y="2"/>
  <Plant type="wallnut" x="5" y="2"/>
  <Plant type="wallnut" x="6" y="2"/>
  <Plant type="wallnut" x="7" y="2"/>
  <Plant type="wallnut" x="8" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="gargantuar" lane="2" turn="1" count="4"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
