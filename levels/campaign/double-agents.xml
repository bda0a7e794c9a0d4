<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Double Agents" par="24" sun="200" plants="sunflower wallnut hypnoshroom" mowers=""
  tip="Your only fighters are theirs. A turncoat walks away from the house, so it meets only the zombies behind it.">
  <WaveInfo>
    <Wave>
      <Zombie type="gargantuar" lane="0" turn="1"/>
      <Zombie type="gargantuar" lane="4" turn="3"/>
      <Zombie type="football" lane="2" turn="4"/>
      <Zombie type="basic" lane="0" turn="6"/>
      <Zombie type="basic" lane="2" turn="7"/>
      <Zombie type="bucket" lane="0" turn="9"/>
      <Zombie type="basic" lane="2" turn="9"/>
      <Zombie type="newspaper" lane="4" turn="9"/>
      <Zombie type="bucket" lane="4" turn="11"/>
      <Zombie type="basic" lane="0" turn="12"/>
      <Zombie type="football" lane="1" turn="13"/>
      <Zombie type="football" lane="4" turn="14"/>
      <Zombie type="bucket" lane="1" turn="16"/>
      <Zombie type="basic" lane="1" turn="16"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
