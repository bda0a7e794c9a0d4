<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Minefield" par="23" sun="150" plants="sunflower wallnut potatomine" mowers=""
  tip="Nothing here shoots. Every 10 health costs you a mine, unless one blast catches several zombies.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="0" turn="1"/>
      <Zombie type="basic" lane="0" turn="2"/>
      <Zombie type="bucket" lane="1" turn="3"/>
      <Zombie type="basic" lane="3" turn="4" count="2"/>
      <Zombie type="gargantuar" lane="2" turn="5"/>
      <Zombie type="newspaper" lane="4" turn="6"/>
      <Zombie type="bucket" lane="1" turn="7"/>
      <Zombie type="basic" lane="4" turn="9"/>
      <Zombie type="basic" lane="3" turn="10"/>
      <Zombie type="football" lane="2" turn="12"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
