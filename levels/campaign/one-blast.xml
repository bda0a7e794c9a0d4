<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="One Blast" par="4" sun="75" plants="potatomine" mowers=""
  tip="A Potato Mine is armed from its third turn, and deals 10 to every zombie on its tile.">
  <WaveInfo>
    <Wave>
      <Zombie type="basic" lane="2" turn="1" count="6"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
