<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Traffic Jam" par="13" sun="250" plants="wallnut potatomine" mowers=""
  tip="They come in single file, and you can't afford a mine for each. A Wall-nut turns a queue into a crowd.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="1" turn="1"/>
      <Zombie type="basic" lane="3" turn="1"/>
      <Zombie type="basic" lane="1" turn="3"/>
      <Zombie type="basic" lane="3" turn="3"/>
      <Zombie type="basic" lane="1" turn="5"/>
      <Zombie type="basic" lane="3" turn="5"/>
      <Zombie type="basic" lane="1" turn="7"/>
      <Zombie type="basic" lane="3" turn="7"/>
      <Zombie type="basic" lane="3" turn="9"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
