<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo>
  <WaveInfo>
    <NumZombies>4</NumZombies>
    <NumZombies>8</NumZombies>
    <NumZombies>12</NumZombies>
    <NumZombies>16</NumZombies>
    <NumZombies>22</NumZombies>
    <NumZombies>28</NumZombies>
    <NumZombies>38</NumZombies>
    <NumZombies>50</NumZombies>
  </WaveInfo>
</LevelInfo>
