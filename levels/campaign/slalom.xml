<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Slalom" par="18" sun="200" plants="wallnut peashooter garlic" mowers="" moves="5"
  tip="Your guns are two lanes from either edge, and a Gargantuar finishes a Garlic in one bite. Who should get there first?">
  <Plant type="peashooter" x="0" y="2"/>
  <Plant type="peashooter" x="1" y="2"/>
  <Plant type="torchwood" x="2" y="2"/>
  <Zombie type="gargantuar" x="6" y="0"/>
  <Zombie type="bucket" x="7" y="0"/>
  <Zombie type="football" x="8" y="4"/>
  <Zombie type="football" x="8" y="4"/>
</LevelInfo>
