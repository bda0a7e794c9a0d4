<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Cherry Picking" par="3" sun="300" plants="wallnut peashooter cherrybomb" mowers=""
  tip="A Cherry Bomb goes off in the turn after you plant it, and hits the eight tiles around it too. Aim where they will be by then.">
  <Zombie type="bucket" x="2" y="3"/>
  <Zombie type="bucket" x="3" y="2"/>
  <Zombie type="basic" x="3" y="4"/>
  <Zombie type="bucket" x="4" y="4"/>
  <Zombie type="bucket" x="6" y="0"/>
  <Zombie type="basic" x="6" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="bucket" lane="1" turn="1" count="2"/>
      <Zombie type="bucket" lane="0" turn="1"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
