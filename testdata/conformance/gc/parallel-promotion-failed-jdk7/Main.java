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
        table[2] = new Object[1172734];
        table[0] = new double[212866];
        table[0] = null;
        table[5] = new byte[1784359];
        v1 = new char[411547];
        s2 = null;
        System.gc();
        v2 = new int[262144];
        v2 = null;
        table[0] = new int[102174];
        holder[2] = null;
        v1 = new Object[299006];
        v1 = null;
        System.gc();
        table[0] = new int[1264160];
        table[0] = null;
        s0 = new int[141616];
        s0 = null;
        v5 = new Object[1048576];
        v5 = null;
        System.gc();
        holder[3] = holder[0];
        v0 = null;
        table[3] = new byte[44240];
        pair.left.item = new byte[1369636];
        table[4] = null;
        System.out.println("step 20");
        pair.left.item = new byte[778543];
        s2 = new Object[272860];
        s2 = null;
        s0 = new char[190989];
        holder[1] = new byte[2437267];
        holder[1] = null;
        holder[1] = new byte[2554196];
        s1 = new long[360448];
        v4 = null;
        holder[1] = null;
        holder[0] = new Object[1295460];
        holder[0] = null;
        s2 = new long[605933];
        s0 = null;
        table[3] = null;
        pair.left.item = null;
        table[5] = null;
        s2 = null;
        v1 = new byte[3542493];
        table[4] = new long[358421];
        s1 = new long[181599];
        s1 = null;
        v1 = new byte[456504];
        pair.left.item = new byte[813698];
        v3 = new byte[1783340];
        table[5] = new byte[6971];
        table[5] = null;
        table[4] = new int[33728];
        table[4] = s3;
        System.gc();
        v2 = new long[229376];
        System.out.println("step 40");
        pair.item = new Object[933022];
        pair.item = null;
        table[2] = new byte[5091532];
        table[1] = new Object[57381];
        holder[2] = new byte[840776];
        v1 = null;
        pair.left.item = new Object[631770];
        pair.left.item = null;
        s2 = new byte[1525213];
        s2 = null;
        s1 = new char[286665];
        s1 = null;
        v5 = new long[377213];
        v5 = null;
        s0 = new byte[3401869];
        s0 = s0;
        s0 = null;
        v0 = new char[641089];
        v0 = null;
        s0 = new char[25166];
        s0 = null;
        table[4] = new int[156930];
        pair.left.item = new long[261734];
        s3 = new double[347565];
        holder[2] = null;
        table[1] = null;
        table[4] = null;
        table[2] = null;
        s2 = new Object[1114112];
        s2 = null;
        v2 = null;
        v3 = new byte[511769];
        v3 = null;
        System.out.println("step 60");
        pair.left.item = new int[910191];
        pair.left.item = null;
        table[3] = new char[1316979];
        pair.item = new int[706093];
        pair.item = null;
        v1 = new double[461458];
        v1 = null;
        s0 = new byte[1235345];
        s0 = null;
        v2 = null;
        System.gc();
        holder[0] = new long[340730];
        holder[1] = new byte[62844];
        table[3] = v4;
        table[0] = new Object[63048];
        table[0] = null;
        v4 = new char[2081904];
        v4 = null;
        v0 = new char[172322];
        v0 = null;
        table[4] = new byte[4767974];
        s3 = new byte[2336581];
        holder[1] = new double[399447];
        table[4] = null;
        v3 = new Object[1114112];
        v3 = null;
        table[4] = new byte[1293980];
        table[1] = new char[331067];
        table[1] = null;
        v0 = new int[1131405];
        v0 = null;
        System.out.println("step 80");
        table[5] = new char[2005271];
        table[5] = null;
        s0 = new Object[484200];
        s0 = null;
        table[4] = null;
        s3 = new Object[15490];
        s3 = null;
        v4 = new byte[1171861];
        v4 = null;
        table[5] = new byte[786432];
        table[2] = new byte[4871727];
        table[2] = null;
        holder[2] = new int[43195];
        holder[2] = null;
        table[4] = new byte[487195];
        v3 = new char[524288];
        v3 = null;
        v2 = new char[160136];
        v2 = null;
        table[0] = new byte[4877324];
        table[0] = null;
        v1 = null;
        v5 = null;
        table[4] = new byte[7927234];
        table[4] = null;
        table[2] = new byte[391971];
        table[0] = new byte[216785];
        table[0] = null;
    }
}
