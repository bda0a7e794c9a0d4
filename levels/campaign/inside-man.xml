<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Inside Man" par="24" sun="275" plants="wallnut hypnoshroom peashooter garlic" mowers="" moves="4"
  tip="The Gargantuar would make a fine ally, but there is nobody to fight in its lane.">
  <Zombie type="gargantuar" x="6" y="1"/>
  <Zombie type="bucket" x="8" y="2"/>
  <Zombie type="bucket" x="8" y="3"/>
  <WaveInfo>
    <Wave>
      <Zombie type="bucket" lane="2" turn="3"/>
      <Zombie type="bucket" lane="2" turn="6"/>
      <Zombie type="screendoor" lane="2" turn="8"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
