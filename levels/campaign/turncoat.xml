<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Turncoat" par="23" sun="250" plants="hypnoshroom" mowers=""
  tip="The zombie that bites a Hypno-shroom turns round and fights for you. Make sure that the strongest one gets there first.">
  <WaveInfo>
    <Wave>
      <Zombie type="gargantuar" lane="1" turn="1"/>
      <Zombie type="basic" lane="3" turn="1"/>
      <Zombie type="football" lane="3" turn="3"/>
      <Zombie type="basic" lane="1" turn="7"/>
      <Zombie type="basic" lane="3" turn="8"/>
      <Zombie type="bucket" lane="1" turn="10"/>
      <Zombie type="football" lane="1" turn="12"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
