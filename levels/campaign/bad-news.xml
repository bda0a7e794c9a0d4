<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Bad News" par="13" sun="100" plants="wallnut peashooter potatomine" mowers=""
  tip="At 10 health a Newspaper Zombie drops its paper and runs. Anger them together, and have the second blow ready.">
  <WaveInfo>
    <Wave>
      <Zombie type="newspaper" lane="2" turn="1"/>
      <Zombie type="newspaper" lane="2" turn="3"/>
      <Zombie type="newspaper" lane="2" turn="5"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
