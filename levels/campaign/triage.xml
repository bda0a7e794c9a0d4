<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Triage" par="17" sun="200" plants="peashooter potatomine" mowers="2"
  tip="A mower clears its whole lane, once. Leave it the crowd for one star, or find something cheap that does the same job.">
  <WaveInfo>
    <Wave>
      <Zombie type="bucket" lane="0" turn="1"/>
      <Zombie type="basic" lane="2" turn="1" count="5"/>
      <Zombie type="football" lane="4" turn="1"/>
      <Zombie type="basic" lane="0" turn="3"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
