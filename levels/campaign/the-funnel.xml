<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="The Funnel" par="16" sun="400" plants="wallnut peashooter garlic spikeweed" mowers="" moves="7"
  tip="Thorns never wear out, however many cross them. You can afford one good bed, and there are three lanes.">
  <Zombie type="screendoor" x="7" y="2"/>
  <Zombie type="screendoor" x="7" y="3"/>
  <Zombie type="digger" x="8" y="2"/>
  <Zombie type="screendoor" x="8" y="3"/>
  <WaveInfo>
    <Wave>
      <Zombie type="digger" lane="2" turn="1"/>
      <Zombie type="screendoor" lane="1" turn="2"/>
      <Zombie type="bucket" lane="3" turn="2"/>
      <Zombie type="screendoor" lane="1" turn="3"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
