<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Rendezvous" par="7" sun="150" plants="potatomine" mowers=""
  tip="The runner starts late and catches the others up. Work out where they meet, and have your mines waiting.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="2" turn="1"/>
      <Zombie type="bucket" lane="2" turn="1"/>
      <Zombie type="football" lane="2" turn="5"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
