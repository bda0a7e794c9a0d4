<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Harvest Moon" par="26" sun="350" plants="sunflower wallnut hypnoshroom peashooter snowpea potatomine garlic springbean spikeweed cherrybomb torchwood threepeater" mowers=""
  tip="Every plant, every zombie, and no time to get ready. Live by your tricks until the Sunflowers can pay for guns.">
  <Plant type="sunflower" x="0" y="0"/>
  <Plant type="sunflower" x="0" y="4"/>
  <Zombie type="bucket" x="4" y="0"/>
  <Zombie type="bucket" x="4" y="0"/>
  <Zombie type="screendoor" x="5" y="1"/>
  <Zombie type="screendoor" x="5" y="1"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="dodger" x="6" y="2"/>
  <Zombie type="vaulter" x="8" y="3"/>
  <Zombie type="vaulter" x="8" y="3"/>
  <Zombie type="digger" x="5" y="4"/>
  <Zombie type="digger" x="5" y="4"/>
  <Zombie type="digger" x="5" y="4"/>
  <WaveInfo>
    <Wave>
      <Zombie type="football" lane="2" turn="3" count="2"/>
      <Zombie type="gargantuar" lane="1" turn="4"/>
      <Zombie type="newspaper" lane="3" turn="5" count="2"/>
      <Zombie type="vaulter" lane="0" turn="7" count="2"/>
      <Zombie type="football" lane="4" turn="9" count="2"/>
      <Zombie type="dodger" lane="1" turn="11" count="2"/>
      <Zombie type="screendoor" lane="2" turn="12" count="3"/>
      <Zombie type="digger" lane="0" turn="13" count="2"/>
      <Zombie type="gargantuar" lane="3" turn="14" count="2"/>
      <Zombie type="football" lane="1" turn="15" count="2"/>
      <Zombie type="football" lane="3" turn="18" count="2"/>
      <Zombie type="vaulter" lane="2" turn="19" count="3"/>
      <Zombie type="gargantuar" lane="0" turn="20"/>
      <Zombie type="gargantuar" lane="4" turn="20"/>
      <Zombie type="gargantuar" lane="2" turn="22" count="2"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
