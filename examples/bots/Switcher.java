import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** Keeps a gesture that won, and otherwise throws at random. Try it: rpz rps arena Switcher.java */
public class Switcher {
    /** In this order a gesture beats those an odd number of places after it. The first three are Regular mode's. */
    static final List<String> GESTURES = List.of("scissors", "paper", "rock", "lizard", "spock");

    public static void main(String[] arguments) {
        String seed = System.getenv("RPZ_SEED");
        Random random = seed == null ? new Random() : new Random(Long.parseLong(seed));
        int gestures = 3;
        int own = 0;

        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            if (words[0].equals("new")) {
                gestures = Integer.parseInt(words[1]);
                own = random.nextInt(gestures);
            } else if (words[0].equals("move")) {
                System.out.println(GESTURES.get(own));
            } else if (words[0].equals("saw")) {
                boolean won = Math.floorMod(GESTURES.indexOf(words[1]) - own, gestures) % 2 == 1;
                if (!won) own = random.nextInt(gestures);
            } else if (words[0].equals("quit")) {
                return;
            }
        }
    }
}
