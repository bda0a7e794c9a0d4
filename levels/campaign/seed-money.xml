<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Seed Money" par="29" sun="200" plants="sunflower wallnut peashooter garlic torchwood threepeater" mowers=""
  tip="The second rush will take Threepeaters, and they take Sunflowers. Get through the first as cheaply as you can.">
  <Plant type="peashooter" x="0" y="2"/>
  <Plant type="peashooter" x="1" y="2"/>
  <Plant type="peashooter" x="2" y="2"/>
  <Plant type="torchwood" x="3" y="2"/>
  <Zombie type="screendoor" x="5" y="1"/>
  <Zombie type="screendoor" x="5" y="1"/>
  <Zombie type="screendoor" x="6" y="1"/>
  <Zombie type="football" x="8" y="3"/>
  <WaveInfo>
    <Wave>
      <Zombie type="screendoor" lane="2" turn="1"/>
      <Zombie type="football" lane="2" turn="2"/>
      <Zombie type="digger" lane="0" turn="8"/>
      <Zombie type="digger" lane="0" turn="9"/>
      <Zombie type="screendoor" lane="2" turn="9"/>
      <Zombie type="digger" lane="3" turn="9"/>
      <Zombie type="dodger" lane="2" turn="10"/>
      <Zombie type="vaulter" lane="2" turn="11"/>
      <Zombie type="football" lane="1" turn="12"/>
      <Zombie type="vaulter" lane="1" turn="12"/>
      <Zombie type="football" lane="3" turn="12"/>
      <Zombie type="digger" lane="4" turn="12"/>
      <Zombie type="digger" lane="0" turn="14"/>
      <Zombie type="digger" lane="3" turn="16"/>
      <Zombie type="vaulter" lane="2" turn="18"/>
      <Zombie type="dodger" lane="0" turn="19"/>
      <Zombie type="vaulter" lane="1" turn="20"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
