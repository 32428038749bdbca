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
        s0 = null;
        holder[3] = new byte[290125];
        holder[3] = null;
        holder[2] = tree(8, 11047);
        v0 = new int[464855];
        v3 = new byte[1048576];
        table[0] = new long[609215];
        table[0] = null;
        pair.item = new double[411778];
        pair.item = null;
        v2 = new byte[4350313];
        churn(7476, 545);
        v2 = new byte[1048576];
        s2 = new byte[431754];
        s1 = new byte[321997];
        System.gc();
        System.gc();
        holder[3] = new byte[2672648];
        table[5] = new byte[2944969];
        table[5] = null;
        churn(1061, 3407);
        v3 = new byte[3002916];
        table[5] = null;
        churn(62, 3786);
        System.out.println("step 20");
        v3 = new Object[627794];
        table[4] = new double[264048];
        table[4] = null;
        s1 = new byte[4188703];
        v4 = new char[259725];
        s1 = list(3521, 1057);
        holder[1] = new double[427606];
        holder[1] = null;
        holder[2] = new byte[3787720];
        holder[2] = null;
        churn(65, 4002);
        pair.item = null;
        holder[3] = new byte[3562741];
        holder[3] = null;
        v1 = tree(6, 73004);
        s1 = new double[424860];
        churn(71, 2584);
        v3 = new long[98304];
        table[1] = new byte[903819];
        holder[0] = new char[2117869];
        s1 = new byte[327440];
        s0 = new char[1677215];
        v0 = new char[2012892];
        table[3] = new byte[3563849];
        System.out.println("step 40");
        v4 = null;
        s3 = new long[116082];
        s3 = null;
        v4 = new double[229376];
        table[1] = null;
        churn(273, 2139);
        churn(1399, 2130);
        v3 = new char[1441792];
        v3 = null;
        table[2] = new Object[917504];
        s2 = null;
        s1 = new byte[348262];
        holder[1] = new byte[1983652];
        holder[1] = null;
        pair.left.item = table[0];
        table[4] = new double[413990];
        v4 = new Object[343526];
        v4 = null;
        holder[2] = new double[265115];
        table[4] = new long[395667];
        v2 = new Object[480181];
        s0 = null;
        pair.left.item = new long[588561];
        pair.left.item = null;
        table[5] = new char[699187];
        table[5] = null;
        table[4] = new double[104488];
        System.out.println("step 60");
        table[4] = new Object[1095690];
        s0 = null;
        v5 = new byte[1835008];
        v5 = null;
        v5 = new double[212219];
        churn(4400, 613);
        s2 = new long[2214];
        table[0] = new byte[1501016];
        table[0] = null;
        table[5] = list(4647, 541);
        pair.item = null;
        holder[2] = null;
        table[5] = null;
        v1 = list(3186, 1441);
        s0 = list(12934, 219);
        table[5] = null;
        v0 = null;
        v1 = new long[491520];
        holder[0] = new double[321658];
        s1 = new char[875902];
        v2 = null;
        System.gc();
        v1 = null;
        v1 = tree(9, 1392);
        v4 = new int[72253];
        System.out.println("step 80");
        table[1] = tree(5, 81880);
        holder[1] = tree(6, 15986);
        v4 = new byte[4675806];
        v1 = null;
        table[0] = new byte[4407502];
        table[0] = null;
        table[2] = null;
        v4 = table[1];
        holder[1] = new char[131072];
        holder[3] = tree(10, 216);
        holder[0] = new long[393216];
        holder[0] = null;
        v0 = new long[410035];
        v0 = null;
        v1 = s1;
        table[2] = new double[74166];
        holder[1] = null;
        s1 = new Object[1161033];
        s1 = null;
        holder[1] = new int[93387];
        holder[1] = null;
        table[1] = list(23080, 159);
        pair.item = new byte[4194304];
        holder[3] = new int[789747];
        pair.left.item = null;
        v5 = list(3347, 1213);
        System.out.println("step 100");
        holder[3] = null;
        table[1] = new int[909663];
        s3 = new byte[4283299];
        table[4] = null;
        table[5] = new byte[2958312];
        table[5] = null;
        v5 = new byte[388728];
        holder[0] = new byte[1835008];
        s0 = null;
        s2 = new long[104295];
        v3 = new byte[4194304];
        holder[0] = list(3768, 431);
        System.gc();
        v3 = tree(3, 289760);
        churn(393, 3980);
        holder[1] = null;
        s2 = new char[51241];
        v2 = null;
        churn(164, 2177);
        holder[2] = new char[1048576];
        churn(387, 4082);
        System.gc();
        table[4] = new char[46262];
        System.out.println("step 120");
        v2 = list(323, 730);
        System.gc();
        v2 = null;
        s0 = tree(9, 9119);
        churn(444, 3525);
        v2 = new int[7457];
        churn(4616, 724);
        pair.item = new int[531470];
        pair.item = null;
        table[3] = new long[104969];
        s1 = list(818, 1672);
        churn(713, 3522);
        v0 = tree(9, 2739);
        churn(526, 1276);
        table[5] = new int[631361];
    }
}
