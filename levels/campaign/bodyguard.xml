<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Bodyguard" par="36" sun="100" plants="peashooter" mowers=""
  tip="The Hypno-shroom is meant for the Gargantuar. Stop the small fry reaching it, but don't wear out your future champion.">
  <Plant type="hypnoshroom" x="4" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="2" turn="1"/>
      <Zombie type="gargantuar" lane="2" turn="2"/>
      <Zombie type="bucket" lane="2" turn="10"/>
      <Zombie type="bucket" lane="2" turn="11"/>
      <Zombie type="bucket" lane="2" turn="12"/>
      <Zombie type="newspaper" lane="2" turn="14"/>
      <Zombie type="football" lane="2" turn="15"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
