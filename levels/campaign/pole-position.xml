<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Pole Position" par="37" sun="225" plants="wallnut hypnoshroom peashooter" mowers="" moves="3"
  tip="A Vaulter that still has its pole jumps a Hypno-shroom, and leaves it for whoever comes next. What is taking their poles?">
  <Plant type="peashooter" x="0" y="2"/>
  <Plant type="sunflower" x="7" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="vaulter" lane="2" turn="1" count="3"/>
      <Zombie type="gargantuar" lane="2" turn="2"/>
      <Zombie type="gargantuar" lane="2" turn="4"/>
      <Zombie type="screendoor" lane="2" turn="6"/>
      <Zombie type="screendoor" lane="2" turn="9"/>
      <Zombie type="bucket" lane="2" turn="11"/>
      <Zombie type="gargantuar" lane="2" turn="11"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
