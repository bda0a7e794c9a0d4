<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Front Garden" par="26" sun="150" plants="sunflower wallnut peashooter torchwood threepeater" mowers=""
  tip="Nothing but Diggers: from column 4 on, no plant is bitten and no shooter is of use. Grow rich there, and make every shot count three times.">
  <Zombie type="digger" x="7" y="0"/>
  <Zombie type="digger" x="7" y="2"/>
  <Zombie type="digger" x="8" y="1"/>
  <Zombie type="digger" x="8" y="2"/>
  <WaveInfo>
    <Wave>
      <Zombie type="digger" lane="0" turn="1"/>
      <Zombie type="digger" lane="2" turn="1"/>
      <Zombie type="digger" lane="1" turn="2"/>
      <Zombie type="digger" lane="1" turn="4"/>
      <Zombie type="digger" lane="3" turn="4"/>
      <Zombie type="digger" lane="4" turn="4"/>
      <Zombie type="digger" lane="3" turn="5"/>
      <Zombie type="digger" lane="4" turn="5"/>
      <Zombie type="digger" lane="2" turn="6" count="2"/>
      <Zombie type="digger" lane="0" turn="7"/>
      <Zombie type="digger" lane="2" turn="7"/>
      <Zombie type="digger" lane="3" turn="7"/>
      <Zombie type="digger" lane="0" turn="8"/>
      <Zombie type="digger" lane="2" turn="8" count="2"/>
      <Zombie type="digger" lane="3" turn="8"/>
      <Zombie type="digger" lane="4" turn="8"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
