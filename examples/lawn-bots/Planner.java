import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the lawn column by column: sunflowers, then peashooters. Try it: rpz lawn arena Planner.java */
public class Planner {
    public static void main(String[] arguments) {
        String level = "";
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            // Java has no JSON reader of its own. A .jar in the bot's folder could be one; this gets by on patterns.
            String[] parts = input.nextLine().split("\"level\":", 2);
            if (parts.length > 1) level = parts[1];
            System.out.println(choose(parts[0], level));
        }
    }

    static String choose(String state, String level) {
        if (number(state, "\"movesLeft\":") == 0) return "skip";
        for (int x = 0; x < 9; x++) {
            String plant = x == 0 ? "sunflower" : "peashooter";
            int cost = number(level, "\"" + plant + "\":\\{[^}]*\"cost\":");
            for (int y = 0; y < 5 && cost >= 0; y++) {
                String plants = state.substring(0, state.indexOf("\"zombies\":"));
                if (plants.contains("\"x\":" + x + ",\"y\":" + y + ",")) continue;
                return cost <= number(state, "\"sun\":") ? "place " + plant + " " + x + " " + y : "skip";
            }
        }
        return "skip";
    }

    /** The number after a pattern, or -1. */
    static int number(String json, String pattern) {
        Matcher found = Pattern.compile(pattern + "(\\d+)").matcher(json);
        return found.find() ? Integer.parseInt(found.group(1)) : -1;
    }
}
