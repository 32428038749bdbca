import java.util.*;

public class Chain {
    public static void main(String[] args) {
        // One node for each member, kept to the end.
        List<String> members = new LinkedList<>(Collections.nCopies(10_000, "member"));

        for (int i = 0; i < 60; i++) {
            byte[] receipt = new byte[600 * 1024];
        }
        System.out.println("Members: " + members.size());
    }
}
