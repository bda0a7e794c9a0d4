<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Keep One Alive" par="31" sun="100" plants="sunflower wallnut peashooter" mowers=""
  tip="The next wave waits until this one is cleared. That lone zombie is all that stands between you and eight runners.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="2" turn="1"/>
    </Wave>
    <Wave>
      <Zombie type="football" lane="0" turn="1" count="2"/>
      <Zombie type="football" lane="1" turn="1" count="2"/>
      <Zombie type="football" lane="3" turn="1" count="2"/>
      <Zombie type="football" lane="4" turn="1" count="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
