<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo>
  <WaveInfo>
    <NumZombies>5</NumZombies>
    <NumZombies>10</NumZombies>
    <NumZombies>15</NumZombies>
  </WaveInfo>
</LevelInfo>
