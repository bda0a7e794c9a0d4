<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="High Jump" par="20" sun="150" plants="wallnut peashooter" mowers="" moves="3"
  tip="A Vaulter runs until it has jumped one plant, and then walks. Give them something to jump, ahead of the plant that matters.">
  <Plant type="peashooter" x="0" y="1"/>
  <Plant type="peashooter" x="1" y="1"/>
  <Plant type="peashooter" x="0" y="2"/>
  <Plant type="peashooter" x="1" y="2"/>
  <Plant type="garlic" x="2" y="3"/>
  <Zombie type="vaulter" x="6" y="1"/>
  <Zombie type="vaulter" x="6" y="1"/>
  <Zombie type="vaulter" x="7" y="1"/>
  <Zombie type="vaulter" x="7" y="1"/>
  <Zombie type="vaulter" x="7" y="3"/>
  <Zombie type="vaulter" x="8" y="1"/>
  <Zombie type="vaulter" x="8" y="3"/>
  <WaveInfo>
    <Wave>
      <Zombie type="vaulter" lane="1" turn="1"/>
      <Zombie type="vaulter" lane="3" turn="1"/>
      <Zombie type="vaulter" lane="1" turn="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
