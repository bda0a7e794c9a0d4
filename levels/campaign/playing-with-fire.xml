<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Playing with Fire" par="22" sun="350" plants="wallnut peashooter torchwood" mowers="" moves="3"
  tip="A Torchwood doubles every shot that passes it. It belongs in front of all the shooters, and is no use where there are none.">
  <Plant type="peashooter" x="0" y="0"/>
  <Plant type="peashooter" x="1" y="0"/>
  <Plant type="peashooter" x="0" y="4"/>
  <Plant type="peashooter" x="1" y="4"/>
  <Plant type="peashooter" x="3" y="4"/>
  <Zombie type="bucket" x="5" y="2"/>
  <Zombie type="gargantuar" x="5" y="4"/>
  <Zombie type="football" x="6" y="0"/>
  <Zombie type="gargantuar" x="6" y="4"/>
  <Zombie type="gargantuar" x="6" y="4"/>
  <Zombie type="football" x="7" y="0"/>
  <Zombie type="gargantuar" x="7" y="4"/>
  <Zombie type="gargantuar" x="8" y="4"/>
  <WaveInfo>
    <Wave>
      <Zombie type="football" lane="0" turn="1" count="2"/>
      <Zombie type="football" lane="0" turn="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
