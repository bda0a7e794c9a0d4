<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Borrowed Light" par="18" sun="475" plants="wallnut peashooter torchwood threepeater" mowers="" moves="4"
  tip="A Torchwood doesn't ask which lane a shot was fired from.">
  <Plant type="threepeater" x="0" y="2"/>
  <Zombie type="football" x="4" y="3"/>
  <Zombie type="football" x="4" y="3"/>
  <Zombie type="screendoor" x="5" y="1"/>
  <Zombie type="gargantuar" x="6" y="1"/>
  <Zombie type="bucket" x="6" y="2"/>
  <Zombie type="football" x="7" y="1"/>
  <Zombie type="gargantuar" x="7" y="1"/>
  <Zombie type="screendoor" x="7" y="3"/>
  <Zombie type="football" x="8" y="2"/>
  <Zombie type="football" x="8" y="3"/>
  <WaveInfo>
    <Wave>
      <Zombie type="screendoor" lane="1" turn="1"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
