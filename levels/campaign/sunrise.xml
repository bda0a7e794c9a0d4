<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Sunrise" par="22" sun="50" plants="sunflower peashooter" mowers=""
  tip="Three lanes need three Peashooters, and the sky won't pay for them. A Sunflower gives 50 sun every fourth turn: invest first.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="1" turn="1"/>
      <Zombie type="basic" lane="3" turn="5"/>
      <Zombie type="basic" lane="2" turn="10"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
