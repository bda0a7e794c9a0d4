<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Detour" par="18" sun="100" plants="wallnut peashooter garlic" mowers=""
  tip="A zombie that bites Garlic changes lanes: towards lane 0 from an even column, towards lane 4 from an odd one. Send them all to your Peashooters.">
  <Plant type="peashooter" x="0" y="2"/>
  <Plant type="peashooter" x="1" y="2"/>
  <Plant type="peashooter" x="2" y="2"/>
  <Zombie type="bucket" x="6" y="1"/>
  <Zombie type="bucket" x="7" y="1"/>
  <Zombie type="bucket" x="8" y="1"/>
  <Zombie type="bucket" x="6" y="3"/>
  <Zombie type="bucket" x="7" y="3"/>
  <Zombie type="bucket" x="8" y="3"/>
</LevelInfo>
