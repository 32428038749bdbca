public class Main {
    static class Node {
        Node left, right;
        Object item;
    }

    static Object s0, s1, s2, s3;
    static Object[] table = new Object[6];

    static Node list(int length, int itemSize) {
        Node head = null;
        for (int i = 0; i < length; i++) {
            Node node = new Node();
            node.item = new byte[itemSize];
            node.right = head;
            head = node;
        }
        return head;
    }

    static Node tree(int depth, int itemSize) {
        Node node = new Node();
        node.item = new byte[itemSize];
        if (depth > 1) {
            node.left = tree(depth - 1, itemSize);
            node.right = tree(depth - 1, itemSize);
        }
        return node;
    }

    static void churn(int count, int size) {
        for (int i = 0; i < count; i++) {
            byte[] garbage = new byte[size];
        }
    }

    public static void main(String[] args) {
        Object v0 = null, v1 = null, v2 = null, v3 = null, v4 = null, v5 = null;
        Object[] holder = new Object[4];
        Node pair = new Node();
        pair.left = new Node();
        pair.left.left = pair;
        holder[2] = null;
        v1 = new byte[6403194];
        v1 = null;
        v3 = tree(3, 917464);
        table[1] = new Object[87093];
        table[1] = null;
        v3 = null;
        v3 = new double[950272];
        v3 = null;
        s3 = new char[3801088];
        s3 = null;
        v5 = tree(4, 50106);
        v3 = new char[2663631];
        table[0] = new int[297581];
        table[0] = null;
        table[2] = null;
        holder[3] = null;
        holder[2] = new Object[42950];
        table[4] = list(981, 2026);
        table[4] = null;
        s0 = new double[859176];
        holder[2] = null;
        v5 = null;
        v3 = null;
        holder[2] = new double[425984];
        holder[2] = null;
        v0 = new char[255862];
        v4 = new char[917504];
        v4 = null;
        s1 = new int[72786];
        v0 = null;
        s0 = null;
        holder[2] = new Object[1667380];
        churn(3139, 2128);
        System.out.println("step 20");
        table[1] = new char[3276800];
        table[2] = null;
        holder[2] = null;
        s3 = new int[896180];
        holder[0] = null;
        holder[3] = new long[131072];
        churn(3016, 1842);
        holder[3] = null;
        s1 = null;
        table[1] = null;
        v0 = new char[3469157];
        v5 = new Object[589824];
        v5 = null;
        s1 = null;
        table[5] = null;
        v1 = tree(7, 14296);
        pair.item = null;
        table[4] = new int[150987];
        table[4] = null;
        s2 = s3;
        pair.item = null;
        v1 = null;
        v0 = null;
        s3 = null;
        s0 = new byte[6733027];
        holder[0] = new long[201161];
        table[4] = new int[17430];
        holder[2] = new double[81839];
        s0 = null;
        v2 = new byte[7365720];
        System.out.println("step 40");
        churn(165, 1932);
        pair.left.item = null;
        v2 = null;
        table[3] = new long[888735];
        table[3] = null;
        holder[0] = new int[1912194];
        table[3] = new long[51363];
        table[3] = null;
        table[4] = null;
        s2 = null;
        holder[2] = null;
        v1 = new Object[1376256];
        table[5] = null;
        v1 = null;
        holder[0] = null;
        v3 = new byte[6794491];
        v3 = null;
        holder[0] = null;
        table[1] = new char[1171726];
        s3 = new int[31909];
        table[0] = table[5];
        table[0] = new Object[721099];
        table[0] = null;
        table[1] = list(116, 1813);
        table[5] = new Object[266404];
        holder[1] = new byte[2208414];
        holder[1] = null;
        v1 = new long[708988];
        churn(4348, 1370);
        v0 = new byte[4254154];
        table[5] = null;
        table[1] = null;
        s3 = null;
        v0 = null;
        table[5] = new long[655360];
        System.out.println("step 60");
        holder[3] = null;
        table[5] = null;
        v4 = new double[917504];
        v4 = null;
        v5 = new int[82221];
        table[4] = new char[3407872];
        v5 = null;
        v1 = null;
        v4 = new char[2019103];
        v4 = null;
        v2 = new long[786432];
    }
}
