# Java repair tasks, development set. Tune agents, prompts and lessons on these.
# The tasks, their tests and their reference fixes are model-written.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: all-positive
  tags: [typical, arrays]
  input: |
    Tell whether every value is greater than zero. An empty array qualifies.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean allPositive(int[] values) {
        for (int value : values) {
          if (value <= 0) {
            return false;
          }
        }
        return false;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("allPositive([1, 2])", true, () -> Solution.allPositive(new int[] {1, 2}));
        Expect.equal("allPositive([1, -2])", false, () -> Solution.allPositive(new int[] {1, -2}));
        Expect.equal("allPositive([])", true, () -> Solution.allPositive(new int[] {}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("allPositive([1, 2])", true, () -> Solution.allPositive(new int[] {1, 2}));
        Expect.equal("allPositive([1, -2])", false, () -> Solution.allPositive(new int[] {1, -2}));
        Expect.equal("allPositive([])", true, () -> Solution.allPositive(new int[] {}));
        Expect.equal("allPositive([0])", false, () -> Solution.allPositive(new int[] {0}));
        Expect.equal("allPositive([5])", true, () -> Solution.allPositive(new int[] {5}));
        Expect.equal("allPositive([3, 4, 0])", false, () -> Solution.allPositive(new int[] {3, 4, 0}));
      }
    }
  reference: |
    class Solution {
      static boolean allPositive(int[] values) {
        for (int value : values) {
          if (value <= 0) {
            return false;
          }
        }
        return true;
      }
    }

- id: best-trade-profit
  tags: [typical, money]
  input: |
    Return the largest profit from buying on one day and selling on a later one, or 0 if there is none.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int bestProfit(int[] prices) {
        int cheapest = Integer.MIN_VALUE;
        int best = 0;
        for (int price : prices) {
          cheapest = Math.min(cheapest, price);
          best = Math.max(best, price - cheapest);
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("bestProfit([7, 1, 5, 3, 6])", 5, () -> Solution.bestProfit(new int[] {7, 1, 5, 3, 6}));
        Expect.equal("bestProfit([5, 4, 3])", 0, () -> Solution.bestProfit(new int[] {5, 4, 3}));
        Expect.equal("bestProfit([1, 2])", 1, () -> Solution.bestProfit(new int[] {1, 2}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("bestProfit([7, 1, 5, 3, 6])", 5, () -> Solution.bestProfit(new int[] {7, 1, 5, 3, 6}));
        Expect.equal("bestProfit([5, 4, 3])", 0, () -> Solution.bestProfit(new int[] {5, 4, 3}));
        Expect.equal("bestProfit([1, 2])", 1, () -> Solution.bestProfit(new int[] {1, 2}));
        Expect.equal("bestProfit([])", 0, () -> Solution.bestProfit(new int[] {}));
        Expect.equal("bestProfit([3, 8, 1, 4])", 5, () -> Solution.bestProfit(new int[] {3, 8, 1, 4}));
        Expect.equal("bestProfit([2, 2, 9])", 7, () -> Solution.bestProfit(new int[] {2, 2, 9}));
      }
    }
  reference: |
    class Solution {
      static int bestProfit(int[] prices) {
        int cheapest = Integer.MAX_VALUE;
        int best = 0;
        for (int price : prices) {
          cheapest = Math.min(cheapest, price);
          best = Math.max(best, price - cheapest);
        }
        return best;
      }
    }

- id: character-grams
  tags: [boundary, strings]
  input: |
    Return every substring of length n, from left to right. The length n is positive.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<String> grams(String text, int n) {
        List<String> result = new ArrayList<>();
        for (int i = 0; i + n < text.length(); i++) {
          result.add(text.substring(i, i + n));
        }
        return result;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("grams(\"abc\", 2)", List.of("ab", "bc"), () -> Solution.grams("abc", 2));
        Expect.equal("grams(\"a\", 2)", List.of(), () -> Solution.grams("a", 2));
        Expect.equal("grams(\"ab\", 2)", List.of("ab"), () -> Solution.grams("ab", 2));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("grams(\"abc\", 2)", List.of("ab", "bc"), () -> Solution.grams("abc", 2));
        Expect.equal("grams(\"a\", 2)", List.of(), () -> Solution.grams("a", 2));
        Expect.equal("grams(\"ab\", 2)", List.of("ab"), () -> Solution.grams("ab", 2));
        Expect.equal("grams(\"xyz\", 1)", List.of("x", "y", "z"), () -> Solution.grams("xyz", 1));
        Expect.equal("grams(\"\", 1)", List.of(), () -> Solution.grams("", 1));
        Expect.equal("grams(\"abcd\", 3)", List.of("abc", "bcd"), () -> Solution.grams("abcd", 3));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<String> grams(String text, int n) {
        List<String> result = new ArrayList<>();
        for (int i = 0; i + n <= text.length(); i++) {
          result.add(text.substring(i, i + n));
        }
        return result;
      }
    }

- id: clamp-to-range
  tags: [typical, numbers]
  input: |
    Return the value if it lies between low and high, and otherwise the nearer of the two limits.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int clamp(int value, int low, int high) {
        if (value < low) {
          return low;
        }
        if (value > high) {
          return low;
        }
        return value;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("clamp(5, 0, 10)", 5, () -> Solution.clamp(5, 0, 10));
        Expect.equal("clamp(15, 0, 10)", 10, () -> Solution.clamp(15, 0, 10));
        Expect.equal("clamp(-3, 0, 10)", 0, () -> Solution.clamp(-3, 0, 10));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("clamp(5, 0, 10)", 5, () -> Solution.clamp(5, 0, 10));
        Expect.equal("clamp(15, 0, 10)", 10, () -> Solution.clamp(15, 0, 10));
        Expect.equal("clamp(-3, 0, 10)", 0, () -> Solution.clamp(-3, 0, 10));
        Expect.equal("clamp(10, 0, 10)", 10, () -> Solution.clamp(10, 0, 10));
        Expect.equal("clamp(0, -9, -2)", -2, () -> Solution.clamp(0, -9, -2));
        Expect.equal("clamp(100, 1, 2)", 2, () -> Solution.clamp(100, 1, 2));
      }
    }
  reference: |
    class Solution {
      static int clamp(int value, int low, int high) {
        if (value < low) {
          return low;
        }
        if (value > high) {
          return high;
        }
        return value;
      }
    }

- id: collatz-steps
  tags: [typical, numbers]
  input: |
    Count the steps to reach 1 from a positive number, halving it when it is even and otherwise tripling it and adding one.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int collatzSteps(long n) {
        int steps = 1;
        while (n != 1) {
          n = n % 2 == 0 ? n / 2 : 3 * n + 1;
          steps++;
        }
        return steps;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("collatzSteps(1)", 0, () -> Solution.collatzSteps(1L));
        Expect.equal("collatzSteps(6)", 8, () -> Solution.collatzSteps(6L));
        Expect.equal("collatzSteps(4)", 2, () -> Solution.collatzSteps(4L));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("collatzSteps(1)", 0, () -> Solution.collatzSteps(1L));
        Expect.equal("collatzSteps(6)", 8, () -> Solution.collatzSteps(6L));
        Expect.equal("collatzSteps(4)", 2, () -> Solution.collatzSteps(4L));
        Expect.equal("collatzSteps(2)", 1, () -> Solution.collatzSteps(2L));
        Expect.equal("collatzSteps(27)", 111, () -> Solution.collatzSteps(27L));
        Expect.equal("collatzSteps(3)", 7, () -> Solution.collatzSteps(3L));
      }
    }
  reference: |
    class Solution {
      static int collatzSteps(long n) {
        int steps = 0;
        while (n != 1) {
          n = n % 2 == 0 ? n / 2 : 3 * n + 1;
          steps++;
        }
        return steps;
      }
    }

- id: common-elements
  tags: [typical, collections]
  input: |
    Return the values that both lists hold, once each, in ascending order.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;
    import java.util.Set;
    import java.util.TreeSet;

    class Solution {
      static List<Integer> common(List<Integer> first, List<Integer> second) {
        Set<Integer> result = new TreeSet<>(first);
        result.removeAll(second);
        return new ArrayList<>(result);
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("common([1, 2, 3], [2, 3, 4])", List.of(2, 3), () -> Solution.common(List.of(1, 2, 3), List.of(2, 3, 4)));
        Expect.equal("common([], [1])", List.of(), () -> Solution.common(List.of(), List.of(1)));
        Expect.equal("common([5], [6])", List.of(), () -> Solution.common(List.of(5), List.of(6)));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("common([1, 2, 3], [2, 3, 4])", List.of(2, 3), () -> Solution.common(List.of(1, 2, 3), List.of(2, 3, 4)));
        Expect.equal("common([], [1])", List.of(), () -> Solution.common(List.of(), List.of(1)));
        Expect.equal("common([5], [6])", List.of(), () -> Solution.common(List.of(5), List.of(6)));
        Expect.equal("common([3, 1, 1], [1, 3])", List.of(1, 3), () -> Solution.common(List.of(3, 1, 1), List.of(1, 3)));
        Expect.equal("common([7], [])", List.of(), () -> Solution.common(List.of(7), List.of()));
        Expect.equal("common([9, 8], [8])", List.of(8), () -> Solution.common(List.of(9, 8), List.of(8)));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;
    import java.util.Set;
    import java.util.TreeSet;

    class Solution {
      static List<Integer> common(List<Integer> first, List<Integer> second) {
        Set<Integer> result = new TreeSet<>(first);
        result.retainAll(second);
        return new ArrayList<>(result);
      }
    }

- id: compare-ints
  tags: [boundary, numbers]
  input: |
    Return -1, 0 or 1 as the first int is less than, equal to or greater than the second.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int compare(int first, int second) {
        return Integer.signum(first - second);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("compare(1, 2)", -1, () -> Solution.compare(1, 2));
        Expect.equal("compare(2147483647, -1)", 1, () -> Solution.compare(2147483647, -1));
        Expect.equal("compare(4, 4)", 0, () -> Solution.compare(4, 4));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("compare(1, 2)", -1, () -> Solution.compare(1, 2));
        Expect.equal("compare(2147483647, -1)", 1, () -> Solution.compare(2147483647, -1));
        Expect.equal("compare(4, 4)", 0, () -> Solution.compare(4, 4));
        Expect.equal("compare(-2147483648, 1)", -1, () -> Solution.compare(-2147483648, 1));
        Expect.equal("compare(9, 3)", 1, () -> Solution.compare(9, 3));
        Expect.equal("compare(-5, -5)", 0, () -> Solution.compare(-5, -5));
      }
    }
  reference: |
    class Solution {
      static int compare(int first, int second) {
        return Integer.compare(first, second);
      }
    }

- id: compare-versions
  tags: [hard, parsing]
  input: |
    Compare two dotted version numbers with the same number of parts, and return -1, 0 or 1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int compareVersions(String first, String second) {
        String[] a = first.split("\\.");
        String[] b = second.split("\\.");
        for (int i = 0; i < a.length; i++) {
          int order = a[i].compareTo(b[i]);
          if (order != 0) {
            return Integer.signum(order);
          }
        }
        return 0;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("compareVersions(\"1.2\", \"1.3\")", -1, () -> Solution.compareVersions("1.2", "1.3"));
        Expect.equal("compareVersions(\"1.10\", \"1.9\")", 1, () -> Solution.compareVersions("1.10", "1.9"));
        Expect.equal("compareVersions(\"2.0\", \"2.0\")", 0, () -> Solution.compareVersions("2.0", "2.0"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("compareVersions(\"1.2\", \"1.3\")", -1, () -> Solution.compareVersions("1.2", "1.3"));
        Expect.equal("compareVersions(\"1.10\", \"1.9\")", 1, () -> Solution.compareVersions("1.10", "1.9"));
        Expect.equal("compareVersions(\"2.0\", \"2.0\")", 0, () -> Solution.compareVersions("2.0", "2.0"));
        Expect.equal("compareVersions(\"1.01\", \"1.1\")", 0, () -> Solution.compareVersions("1.01", "1.1"));
        Expect.equal("compareVersions(\"9\", \"10\")", -1, () -> Solution.compareVersions("9", "10"));
        Expect.equal("compareVersions(\"3.1.4\", \"3.1.2\")", 1, () -> Solution.compareVersions("3.1.4", "3.1.2"));
      }
    }
  reference: |
    class Solution {
      static int compareVersions(String first, String second) {
        String[] a = first.split("\\.");
        String[] b = second.split("\\.");
        for (int i = 0; i < a.length; i++) {
          int order = Integer.parseInt(a[i]) - Integer.parseInt(b[i]);
          if (order != 0) {
            return Integer.signum(order);
          }
        }
        return 0;
      }
    }

- id: count-down
  tags: [typical, collections]
  input: |
    Return the numbers from the start down to 1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<Integer> countDown(int start) {
        List<Integer> result = new ArrayList<>();
        for (int n = start; n < 0; n--) {
          result.add(n);
        }
        return result;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("countDown(3)", List.of(3, 2, 1), () -> Solution.countDown(3));
        Expect.equal("countDown(0)", List.of(), () -> Solution.countDown(0));
        Expect.equal("countDown(1)", List.of(1), () -> Solution.countDown(1));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("countDown(3)", List.of(3, 2, 1), () -> Solution.countDown(3));
        Expect.equal("countDown(0)", List.of(), () -> Solution.countDown(0));
        Expect.equal("countDown(1)", List.of(1), () -> Solution.countDown(1));
        Expect.equal("countDown(2)", List.of(2, 1), () -> Solution.countDown(2));
        Expect.equal("countDown(5)", List.of(5, 4, 3, 2, 1), () -> Solution.countDown(5));
        Expect.equal("countDown(4)", List.of(4, 3, 2, 1), () -> Solution.countDown(4));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<Integer> countDown(int start) {
        List<Integer> result = new ArrayList<>();
        for (int n = start; n > 0; n--) {
          result.add(n);
        }
        return result;
      }
    }

- id: count-local-peaks
  tags: [boundary, arrays]
  input: |
    Count the values that are higher than both of their neighbours. The two ends never count.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int peaks(int[] heights) {
        int count = 0;
        for (int i = 0; i < heights.length - 1; i++) {
          if (heights[i] > heights[i - 1] && heights[i] > heights[i + 1]) {
            count++;
          }
        }
        return count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("peaks([1, 3, 2])", 1, () -> Solution.peaks(new int[] {1, 3, 2}));
        Expect.equal("peaks([5])", 0, () -> Solution.peaks(new int[] {5}));
        Expect.equal("peaks([1, 2, 3])", 0, () -> Solution.peaks(new int[] {1, 2, 3}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("peaks([1, 3, 2])", 1, () -> Solution.peaks(new int[] {1, 3, 2}));
        Expect.equal("peaks([5])", 0, () -> Solution.peaks(new int[] {5}));
        Expect.equal("peaks([1, 2, 3])", 0, () -> Solution.peaks(new int[] {1, 2, 3}));
        Expect.equal("peaks([])", 0, () -> Solution.peaks(new int[] {}));
        Expect.equal("peaks([0, 2, 0, 2, 0])", 2, () -> Solution.peaks(new int[] {0, 2, 0, 2, 0}));
        Expect.equal("peaks([1, 2, 2, 1])", 0, () -> Solution.peaks(new int[] {1, 2, 2, 1}));
      }
    }
  reference: |
    class Solution {
      static int peaks(int[] heights) {
        int count = 0;
        for (int i = 1; i < heights.length - 1; i++) {
          if (heights[i] > heights[i - 1] && heights[i] > heights[i + 1]) {
            count++;
          }
        }
        return count;
      }
    }

- id: count-set-bits
  tags: [typical, bits]
  input: |
    Count the one bits of a non-negative number.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int oneBits(int number) {
        int count = 0;
        while (number != 0) {
          count += number | 1;
          number >>= 1;
        }
        return count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("oneBits(5)", 2, () -> Solution.oneBits(5));
        Expect.equal("oneBits(0)", 0, () -> Solution.oneBits(0));
        Expect.equal("oneBits(1)", 1, () -> Solution.oneBits(1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("oneBits(5)", 2, () -> Solution.oneBits(5));
        Expect.equal("oneBits(0)", 0, () -> Solution.oneBits(0));
        Expect.equal("oneBits(1)", 1, () -> Solution.oneBits(1));
        Expect.equal("oneBits(255)", 8, () -> Solution.oneBits(255));
        Expect.equal("oneBits(256)", 1, () -> Solution.oneBits(256));
        Expect.equal("oneBits(6)", 2, () -> Solution.oneBits(6));
      }
    }
  reference: |
    class Solution {
      static int oneBits(int number) {
        int count = 0;
        while (number != 0) {
          count += number & 1;
          number >>= 1;
        }
        return count;
      }
    }

- id: covered-length
  tags: [hard, sorting]
  input: |
    Return the total length that the intervals cover. Each is a start and an end, and they are sorted by start.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int covered(int[][] intervals) {
        int total = 0;
        int reached = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
          int from = Math.max(reached, interval[0]);
          total += interval[1] - from;
          reached = interval[1];
        }
        return total;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("covered([[1, 3], [2, 5]])", 4, () -> Solution.covered(new int[][] {{1, 3}, {2, 5}}));
        Expect.equal("covered([[0, 10], [2, 3]])", 10, () -> Solution.covered(new int[][] {{0, 10}, {2, 3}}));
        Expect.equal("covered([[1, 2], [4, 6]])", 3, () -> Solution.covered(new int[][] {{1, 2}, {4, 6}}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("covered([[1, 3], [2, 5]])", 4, () -> Solution.covered(new int[][] {{1, 3}, {2, 5}}));
        Expect.equal("covered([[0, 10], [2, 3]])", 10, () -> Solution.covered(new int[][] {{0, 10}, {2, 3}}));
        Expect.equal("covered([[1, 2], [4, 6]])", 3, () -> Solution.covered(new int[][] {{1, 2}, {4, 6}}));
        Expect.equal("covered([])", 0, () -> Solution.covered(new int[][] {}));
        Expect.equal("covered([[0, 9], [1, 2], [3, 4]])", 9, () -> Solution.covered(new int[][] {{0, 9}, {1, 2}, {3, 4}}));
        Expect.equal("covered([[-3, -1]])", 2, () -> Solution.covered(new int[][] {{-3, -1}}));
      }
    }
  reference: |
    class Solution {
      static int covered(int[][] intervals) {
        int total = 0;
        int reached = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
          int from = Math.max(reached, interval[0]);
          if (interval[1] > from) {
            total += interval[1] - from;
            reached = interval[1];
          }
        }
        return total;
      }
    }

- id: determinant-two-by-two
  tags: [typical, grids]
  input: |
    Return the determinant of a 2 by 2 matrix.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int determinant(int[][] m) {
        return m[0][0] * m[1][1] + m[0][1] * m[1][0];
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("determinant([[1, 2], [3, 4]])", -2, () -> Solution.determinant(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("determinant([[2, 0], [0, 2]])", 4, () -> Solution.determinant(new int[][] {{2, 0}, {0, 2}}));
        Expect.equal("determinant([[1, 1], [1, 1]])", 0, () -> Solution.determinant(new int[][] {{1, 1}, {1, 1}}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("determinant([[1, 2], [3, 4]])", -2, () -> Solution.determinant(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("determinant([[2, 0], [0, 2]])", 4, () -> Solution.determinant(new int[][] {{2, 0}, {0, 2}}));
        Expect.equal("determinant([[1, 1], [1, 1]])", 0, () -> Solution.determinant(new int[][] {{1, 1}, {1, 1}}));
        Expect.equal("determinant([[0, 1], [1, 0]])", -1, () -> Solution.determinant(new int[][] {{0, 1}, {1, 0}}));
        Expect.equal("determinant([[5, 3], [2, 4]])", 14, () -> Solution.determinant(new int[][] {{5, 3}, {2, 4}}));
        Expect.equal("determinant([[-1, 2], [2, -1]])", -3, () -> Solution.determinant(new int[][] {{-1, 2}, {2, -1}}));
      }
    }
  reference: |
    class Solution {
      static int determinant(int[][] m) {
        return m[0][0] * m[1][1] - m[0][1] * m[1][0];
      }
    }

- id: drop-blank-lines
  tags: [typical, collections]
  input: |
    Return the lines that hold something other than white space, in order.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<String> nonBlank(List<String> lines) {
        List<String> kept = new ArrayList<>();
        for (String line : lines) {
          if (!line.isEmpty()) {
            kept.add(line);
          }
        }
        return kept;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("nonBlank([\"a\", \"\", \"b\"])", List.of("a", "b"), () -> Solution.nonBlank(List.of("a", "", "b")));
        Expect.equal("nonBlank([\" \", \"c\"])", List.of("c"), () -> Solution.nonBlank(List.of(" ", "c")));
        Expect.equal("nonBlank([])", List.of(), () -> Solution.nonBlank(List.of()));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("nonBlank([\"a\", \"\", \"b\"])", List.of("a", "b"), () -> Solution.nonBlank(List.of("a", "", "b")));
        Expect.equal("nonBlank([\" \", \"c\"])", List.of("c"), () -> Solution.nonBlank(List.of(" ", "c")));
        Expect.equal("nonBlank([])", List.of(), () -> Solution.nonBlank(List.of()));
        Expect.equal("nonBlank([\"  \"])", List.of(), () -> Solution.nonBlank(List.of("  ")));
        Expect.equal("nonBlank([\" d \"])", List.of(" d "), () -> Solution.nonBlank(List.of(" d ")));
        Expect.equal("nonBlank([\"\\t\", \"e\", \"\"])", List.of("e"), () -> Solution.nonBlank(List.of("\t", "e", "")));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<String> nonBlank(List<String> lines) {
        List<String> kept = new ArrayList<>();
        for (String line : lines) {
          if (!line.isBlank()) {
            kept.add(line);
          }
        }
        return kept;
      }
    }

- id: edit-distance
  tags: [hard, dynamic-programming]
  input: |
    Return the fewest single-character insertions, deletions and replacements that turn one word into the other.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int editDistance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
          for (int j = 0; j <= b.length(); j++) {
            if (i == 0 || j == 0) {
              cost[i][j] = i * j;
            } else {
              int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
              cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
          }
        }
        return cost[a.length()][b.length()];
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("editDistance(\"kitten\", \"sitting\")", 3, () -> Solution.editDistance("kitten", "sitting"));
        Expect.equal("editDistance(\"\", \"ab\")", 2, () -> Solution.editDistance("", "ab"));
        Expect.equal("editDistance(\"a\", \"a\")", 0, () -> Solution.editDistance("a", "a"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("editDistance(\"kitten\", \"sitting\")", 3, () -> Solution.editDistance("kitten", "sitting"));
        Expect.equal("editDistance(\"\", \"ab\")", 2, () -> Solution.editDistance("", "ab"));
        Expect.equal("editDistance(\"a\", \"a\")", 0, () -> Solution.editDistance("a", "a"));
        Expect.equal("editDistance(\"abc\", \"\")", 3, () -> Solution.editDistance("abc", ""));
        Expect.equal("editDistance(\"flaw\", \"lawn\")", 2, () -> Solution.editDistance("flaw", "lawn"));
        Expect.equal("editDistance(\"ab\", \"b\")", 1, () -> Solution.editDistance("ab", "b"));
      }
    }
  reference: |
    class Solution {
      static int editDistance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
          for (int j = 0; j <= b.length(); j++) {
            if (i == 0 || j == 0) {
              cost[i][j] = i + j;
            } else {
              int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
              cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
          }
        }
        return cost[a.length()][b.length()];
      }
    }

- id: email-domain
  tags: [typical, parsing]
  input: |
    Return the part of an e-mail address after its only @ sign.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String domain(String address) {
        int at = address.indexOf('.');
        return address.substring(at + 1);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("domain(\"info@example.org\")", "example.org", () -> Solution.domain("info@example.org"));
        Expect.equal("domain(\"a.b@example.com\")", "example.com", () -> Solution.domain("a.b@example.com"));
        Expect.equal("domain(\"root@host\")", "host", () -> Solution.domain("root@host"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("domain(\"info@example.org\")", "example.org", () -> Solution.domain("info@example.org"));
        Expect.equal("domain(\"a.b@example.com\")", "example.com", () -> Solution.domain("a.b@example.com"));
        Expect.equal("domain(\"root@host\")", "host", () -> Solution.domain("root@host"));
        Expect.equal("domain(\"x@y.test\")", "y.test", () -> Solution.domain("x@y.test"));
        Expect.equal("domain(\"@z\")", "z", () -> Solution.domain("@z"));
        Expect.equal("domain(\"q@\")", "", () -> Solution.domain("q@"));
      }
    }
  reference: |
    class Solution {
      static String domain(String address) {
        int at = address.indexOf('@');
        return address.substring(at + 1);
      }
    }

- id: equal-boxed-lists
  tags: [hard, collections]
  input: |
    Count the positions at which two lists of the same length hold the same number.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.List;

    class Solution {
      static int matches(List<Integer> first, List<Integer> second) {
        int count = 0;
        for (int i = 0; i < first.size(); i++) {
          if (first.get(i) == second.get(i)) {
            count++;
          }
        }
        return count;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("matches([1, 2], [1, 3])", 1, () -> Solution.matches(List.of(1, 2), List.of(1, 3)));
        Expect.equal("matches([1000], [1000])", 1, () -> Solution.matches(List.of(1000), List.of(1000)));
        Expect.equal("matches([], [])", 0, () -> Solution.matches(List.of(), List.of()));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("matches([1, 2], [1, 3])", 1, () -> Solution.matches(List.of(1, 2), List.of(1, 3)));
        Expect.equal("matches([1000], [1000])", 1, () -> Solution.matches(List.of(1000), List.of(1000)));
        Expect.equal("matches([], [])", 0, () -> Solution.matches(List.of(), List.of()));
        Expect.equal("matches([500, 600], [500, 600])", 2, () -> Solution.matches(List.of(500, 600), List.of(500, 600)));
        Expect.equal("matches([-999, 4], [-999, 5])", 1, () -> Solution.matches(List.of(-999, 4), List.of(-999, 5)));
        Expect.equal("matches([7], [8])", 0, () -> Solution.matches(List.of(7), List.of(8)));
      }
    }
  reference: |
    import java.util.List;

    class Solution {
      static int matches(List<Integer> first, List<Integer> second) {
        int count = 0;
        for (int i = 0; i < first.size(); i++) {
          if (first.get(i).equals(second.get(i))) {
            count++;
          }
        }
        return count;
      }
    }

- id: fibonacci-number
  tags: [typical, numbers]
  input: |
    Return Fibonacci number n, where number 0 is 0 and number 1 is 1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static long fibonacci(int n) {
        long current = 0;
        long next = 1;
        for (int i = 0; i < n; i++) {
          long sum = current + next;
          next = sum;
          current = next;
        }
        return current;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fibonacci(0)", 0L, () -> Solution.fibonacci(0));
        Expect.equal("fibonacci(1)", 1L, () -> Solution.fibonacci(1));
        Expect.equal("fibonacci(6)", 8L, () -> Solution.fibonacci(6));
        Expect.equal("fibonacci(3)", 2L, () -> Solution.fibonacci(3));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fibonacci(0)", 0L, () -> Solution.fibonacci(0));
        Expect.equal("fibonacci(1)", 1L, () -> Solution.fibonacci(1));
        Expect.equal("fibonacci(6)", 8L, () -> Solution.fibonacci(6));
        Expect.equal("fibonacci(3)", 2L, () -> Solution.fibonacci(3));
        Expect.equal("fibonacci(2)", 1L, () -> Solution.fibonacci(2));
        Expect.equal("fibonacci(10)", 55L, () -> Solution.fibonacci(10));
        Expect.equal("fibonacci(50)", 12586269025L, () -> Solution.fibonacci(50));
      }
    }
  reference: |
    class Solution {
      static long fibonacci(int n) {
        long current = 0;
        long next = 1;
        for (int i = 0; i < n; i++) {
          long sum = current + next;
          current = next;
          next = sum;
        }
        return current;
      }
    }

- id: file-extension
  tags: [boundary, parsing]
  input: |
    Return what follows the last dot of a file name, or an empty string if it has no dot.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String extension(String name) {
        int dot = name.indexOf('.');
        if (dot < 0) {
          return "";
        }
        return name.substring(dot + 1);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("extension(\"a.txt\")", "txt", () -> Solution.extension("a.txt"));
        Expect.equal("extension(\"a.tar.gz\")", "gz", () -> Solution.extension("a.tar.gz"));
        Expect.equal("extension(\"README\")", "", () -> Solution.extension("README"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("extension(\"a.txt\")", "txt", () -> Solution.extension("a.txt"));
        Expect.equal("extension(\"a.tar.gz\")", "gz", () -> Solution.extension("a.tar.gz"));
        Expect.equal("extension(\"README\")", "", () -> Solution.extension("README"));
        Expect.equal("extension(\"end.\")", "", () -> Solution.extension("end."));
        Expect.equal("extension(\".x.y\")", "y", () -> Solution.extension(".x.y"));
        Expect.equal("extension(\"v1.2.3\")", "3", () -> Solution.extension("v1.2.3"));
      }
    }
  reference: |
    class Solution {
      static String extension(String name) {
        int dot = name.lastIndexOf('.');
        if (dot < 0) {
          return "";
        }
        return name.substring(dot + 1);
      }
    }

- id: first-with-prefix
  tags: [boundary, searching]
  input: |
    Return the index of the first word that starts with the prefix, or -1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int firstMatch(String[] words, String prefix) {
        for (int i = 1; i < words.length; i++) {
          if (words[i].startsWith(prefix)) {
            return i;
          }
        }
        return -1;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("firstMatch([\"apple\", \"berry\"], \"a\")", 0, () -> Solution.firstMatch(new String[] {"apple", "berry"}, "a"));
        Expect.equal("firstMatch([\"apple\", \"berry\"], \"be\")", 1, () -> Solution.firstMatch(new String[] {"apple", "berry"}, "be"));
        Expect.equal("firstMatch([\"fig\"], \"x\")", -1, () -> Solution.firstMatch(new String[] {"fig"}, "x"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("firstMatch([\"apple\", \"berry\"], \"a\")", 0, () -> Solution.firstMatch(new String[] {"apple", "berry"}, "a"));
        Expect.equal("firstMatch([\"apple\", \"berry\"], \"be\")", 1, () -> Solution.firstMatch(new String[] {"apple", "berry"}, "be"));
        Expect.equal("firstMatch([\"fig\"], \"x\")", -1, () -> Solution.firstMatch(new String[] {"fig"}, "x"));
        Expect.equal("firstMatch([], \"a\")", -1, () -> Solution.firstMatch(new String[] {}, "a"));
        Expect.equal("firstMatch([\"ab\", \"ac\"], \"a\")", 0, () -> Solution.firstMatch(new String[] {"ab", "ac"}, "a"));
        Expect.equal("firstMatch([\"q\"], \"\")", 0, () -> Solution.firstMatch(new String[] {"q"}, ""));
      }
    }
  reference: |
    class Solution {
      static int firstMatch(String[] words, String prefix) {
        for (int i = 0; i < words.length; i++) {
          if (words[i].startsWith(prefix)) {
            return i;
          }
        }
        return -1;
      }
    }

- id: format-cents
  tags: [hard, money]
  input: |
    Format an amount in cents with two decimals, such as 12.05 or -0.50.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String format(int cents) {
        int size = Math.abs(cents);
        return cents / 100 + "." + size % 100;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("format(1234)", "12.34", () -> Solution.format(1234));
        Expect.equal("format(1205)", "12.05", () -> Solution.format(1205));
        Expect.equal("format(-50)", "-0.50", () -> Solution.format(-50));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("format(1234)", "12.34", () -> Solution.format(1234));
        Expect.equal("format(1205)", "12.05", () -> Solution.format(1205));
        Expect.equal("format(-50)", "-0.50", () -> Solution.format(-50));
        Expect.equal("format(0)", "0.00", () -> Solution.format(0));
        Expect.equal("format(-199)", "-1.99", () -> Solution.format(-199));
        Expect.equal("format(7)", "0.07", () -> Solution.format(7));
      }
    }
  reference: |
    class Solution {
      static String format(int cents) {
        int size = Math.abs(cents);
        return (cents < 0 ? "-" : "") + size / 100 + "." + size / 10 % 10 + size % 10;
      }
    }

- id: has-extension
  tags: [typical, strings]
  input: |
    Tell whether the file name ends with a dot and the given extension.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean hasExtension(String name, String extension) {
        return name.contains("." + extension);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("hasExtension(\"a.txt\", \"txt\")", true, () -> Solution.hasExtension("a.txt", "txt"));
        Expect.equal("hasExtension(\"a.txt.bak\", \"txt\")", false, () -> Solution.hasExtension("a.txt.bak", "txt"));
        Expect.equal("hasExtension(\"atxt\", \"txt\")", false, () -> Solution.hasExtension("atxt", "txt"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("hasExtension(\"a.txt\", \"txt\")", true, () -> Solution.hasExtension("a.txt", "txt"));
        Expect.equal("hasExtension(\"a.txt.bak\", \"txt\")", false, () -> Solution.hasExtension("a.txt.bak", "txt"));
        Expect.equal("hasExtension(\"atxt\", \"txt\")", false, () -> Solution.hasExtension("atxt", "txt"));
        Expect.equal("hasExtension(\"x.json\", \"js\")", false, () -> Solution.hasExtension("x.json", "js"));
        Expect.equal("hasExtension(\"x.tar.gz\", \"gz\")", true, () -> Solution.hasExtension("x.tar.gz", "gz"));
        Expect.equal("hasExtension(\".java\", \"java\")", true, () -> Solution.hasExtension(".java", "java"));
      }
    }
  reference: |
    class Solution {
      static boolean hasExtension(String name, String extension) {
        return name.endsWith("." + extension);
      }
    }

- id: inside-grid
  tags: [boundary, grids]
  input: |
    Tell whether a cell lies inside a grid. Rows and columns count from 0.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean inside(int row, int col, int rows, int cols) {
        return row >= 0 && row < rows && col >= 0 && col <= cols;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("inside(0, 0, 2, 2)", true, () -> Solution.inside(0, 0, 2, 2));
        Expect.equal("inside(1, 2, 2, 2)", false, () -> Solution.inside(1, 2, 2, 2));
        Expect.equal("inside(-1, 0, 2, 2)", false, () -> Solution.inside(-1, 0, 2, 2));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("inside(0, 0, 2, 2)", true, () -> Solution.inside(0, 0, 2, 2));
        Expect.equal("inside(1, 2, 2, 2)", false, () -> Solution.inside(1, 2, 2, 2));
        Expect.equal("inside(-1, 0, 2, 2)", false, () -> Solution.inside(-1, 0, 2, 2));
        Expect.equal("inside(2, 1, 2, 2)", false, () -> Solution.inside(2, 1, 2, 2));
        Expect.equal("inside(1, 4, 2, 5)", true, () -> Solution.inside(1, 4, 2, 5));
        Expect.equal("inside(0, 0, 1, 0)", false, () -> Solution.inside(0, 0, 1, 0));
      }
    }
  reference: |
    class Solution {
      static boolean inside(int row, int col, int rows, int cols) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
      }
    }

- id: integer-power
  tags: [typical, numbers]
  input: |
    Raise the base to a non-negative whole exponent.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static long power(int base, int exponent) {
        long result = 1;
        for (int i = 0; i < exponent; i++) {
          result += base;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("power(2, 3)", 8L, () -> Solution.power(2, 3));
        Expect.equal("power(5, 0)", 1L, () -> Solution.power(5, 0));
        Expect.equal("power(3, 2)", 9L, () -> Solution.power(3, 2));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("power(2, 3)", 8L, () -> Solution.power(2, 3));
        Expect.equal("power(5, 0)", 1L, () -> Solution.power(5, 0));
        Expect.equal("power(3, 2)", 9L, () -> Solution.power(3, 2));
        Expect.equal("power(10, 10)", 10000000000L, () -> Solution.power(10, 10));
        Expect.equal("power(-2, 3)", -8L, () -> Solution.power(-2, 3));
        Expect.equal("power(0, 4)", 0L, () -> Solution.power(0, 4));
      }
    }
  reference: |
    class Solution {
      static long power(int base, int exponent) {
        long result = 1;
        for (int i = 0; i < exponent; i++) {
          result *= base;
        }
        return result;
      }
    }

- id: integer-square-root
  tags: [boundary, numbers]
  input: |
    Return the square root of a non-negative number, rounded down.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int floorRoot(int n) {
        long root = 0;
        while (root * root <= n) {
          root++;
        }
        return (int) root;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("floorRoot(9)", 3, () -> Solution.floorRoot(9));
        Expect.equal("floorRoot(10)", 3, () -> Solution.floorRoot(10));
        Expect.equal("floorRoot(0)", 0, () -> Solution.floorRoot(0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("floorRoot(9)", 3, () -> Solution.floorRoot(9));
        Expect.equal("floorRoot(10)", 3, () -> Solution.floorRoot(10));
        Expect.equal("floorRoot(0)", 0, () -> Solution.floorRoot(0));
        Expect.equal("floorRoot(1)", 1, () -> Solution.floorRoot(1));
        Expect.equal("floorRoot(99)", 9, () -> Solution.floorRoot(99));
        Expect.equal("floorRoot(2147483647)", 46340, () -> Solution.floorRoot(2147483647));
      }
    }
  reference: |
    class Solution {
      static int floorRoot(int n) {
        long root = 0;
        while (root * root <= n) {
          root++;
        }
        return (int) root - 1;
      }
    }

- id: is-odd
  tags: [boundary, numbers]
  input: |
    Tell whether the number is odd. It may be negative.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isOdd(int number) {
        return number % 2 == 1;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isOdd(3)", true, () -> Solution.isOdd(3));
        Expect.equal("isOdd(-3)", true, () -> Solution.isOdd(-3));
        Expect.equal("isOdd(4)", false, () -> Solution.isOdd(4));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isOdd(3)", true, () -> Solution.isOdd(3));
        Expect.equal("isOdd(-3)", true, () -> Solution.isOdd(-3));
        Expect.equal("isOdd(4)", false, () -> Solution.isOdd(4));
        Expect.equal("isOdd(0)", false, () -> Solution.isOdd(0));
        Expect.equal("isOdd(-8)", false, () -> Solution.isOdd(-8));
        Expect.equal("isOdd(-1)", true, () -> Solution.isOdd(-1));
      }
    }
  reference: |
    class Solution {
      static boolean isOdd(int number) {
        return number % 2 != 0;
      }
    }

- id: is-palindrome
  tags: [boundary, strings]
  input: |
    Tell whether the text reads the same in both directions.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isPalindrome(String text) {
        int left = 0;
        int right = text.length();
        while (left < right) {
          if (text.charAt(left) != text.charAt(right)) {
            return false;
          }
          left++;
          right--;
        }
        return true;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isPalindrome(\"level\")", true, () -> Solution.isPalindrome("level"));
        Expect.equal("isPalindrome(\"ab\")", false, () -> Solution.isPalindrome("ab"));
        Expect.equal("isPalindrome(\"\")", true, () -> Solution.isPalindrome(""));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isPalindrome(\"level\")", true, () -> Solution.isPalindrome("level"));
        Expect.equal("isPalindrome(\"ab\")", false, () -> Solution.isPalindrome("ab"));
        Expect.equal("isPalindrome(\"\")", true, () -> Solution.isPalindrome(""));
        Expect.equal("isPalindrome(\"x\")", true, () -> Solution.isPalindrome("x"));
        Expect.equal("isPalindrome(\"abba\")", true, () -> Solution.isPalindrome("abba"));
        Expect.equal("isPalindrome(\"abca\")", false, () -> Solution.isPalindrome("abca"));
      }
    }
  reference: |
    class Solution {
      static boolean isPalindrome(String text) {
        int left = 0;
        int right = text.length() - 1;
        while (left < right) {
          if (text.charAt(left) != text.charAt(right)) {
            return false;
          }
          left++;
          right--;
        }
        return true;
      }
    }

- id: is-weekend
  tags: [typical, dates]
  input: |
    Days are numbered from 1 (Monday) to 7 (Sunday). Tell whether the day is a Saturday or a Sunday.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isWeekend(int day) {
        return day == 6 && day == 7;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isWeekend(6)", true, () -> Solution.isWeekend(6));
        Expect.equal("isWeekend(3)", false, () -> Solution.isWeekend(3));
        Expect.equal("isWeekend(7)", true, () -> Solution.isWeekend(7));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isWeekend(6)", true, () -> Solution.isWeekend(6));
        Expect.equal("isWeekend(3)", false, () -> Solution.isWeekend(3));
        Expect.equal("isWeekend(7)", true, () -> Solution.isWeekend(7));
        Expect.equal("isWeekend(1)", false, () -> Solution.isWeekend(1));
        Expect.equal("isWeekend(5)", false, () -> Solution.isWeekend(5));
        Expect.equal("isWeekend(4)", false, () -> Solution.isWeekend(4));
      }
    }
  reference: |
    class Solution {
      static boolean isWeekend(int day) {
        return day == 6 || day == 7;
      }
    }

- id: knapsack-value
  tags: [hard, dynamic-programming]
  input: |
    Return the highest total value of items that fit within the capacity. Each item may be taken once.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int knapsack(int[] weights, int[] values, int capacity) {
        int[] best = new int[capacity + 1];
        for (int i = 0; i < weights.length; i++) {
          for (int room = weights[i]; room <= capacity; room++) {
            best[room] = Math.max(best[room], best[room - weights[i]] + values[i]);
          }
        }
        return best[capacity];
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("knapsack([2], [3], 4)", 3, () -> Solution.knapsack(new int[] {2}, new int[] {3}, 4));
        Expect.equal("knapsack([3, 4], [4, 5], 4)", 5, () -> Solution.knapsack(new int[] {3, 4}, new int[] {4, 5}, 4));
        Expect.equal("knapsack([5], [9], 4)", 0, () -> Solution.knapsack(new int[] {5}, new int[] {9}, 4));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("knapsack([2], [3], 4)", 3, () -> Solution.knapsack(new int[] {2}, new int[] {3}, 4));
        Expect.equal("knapsack([3, 4], [4, 5], 4)", 5, () -> Solution.knapsack(new int[] {3, 4}, new int[] {4, 5}, 4));
        Expect.equal("knapsack([5], [9], 4)", 0, () -> Solution.knapsack(new int[] {5}, new int[] {9}, 4));
        Expect.equal("knapsack([1, 2, 3], [6, 10, 12], 5)", 22, () -> Solution.knapsack(new int[] {1, 2, 3}, new int[] {6, 10, 12}, 5));
        Expect.equal("knapsack([], [], 3)", 0, () -> Solution.knapsack(new int[] {}, new int[] {}, 3));
        Expect.equal("knapsack([1], [1], 9)", 1, () -> Solution.knapsack(new int[] {1}, new int[] {1}, 9));
      }
    }
  reference: |
    class Solution {
      static int knapsack(int[] weights, int[] values, int capacity) {
        int[] best = new int[capacity + 1];
        for (int i = 0; i < weights.length; i++) {
          for (int room = capacity; room >= weights[i]; room--) {
            best[room] = Math.max(best[room], best[room - weights[i]] + values[i]);
          }
        }
        return best[capacity];
      }
    }

- id: last-n-items
  tags: [boundary, collections]
  input: |
    Return the last n items, or all of them if there are fewer than n.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.List;

    class Solution {
      static List<Integer> tail(List<Integer> items, int n) {
        int from = items.size() - n;
        return items.subList(from, items.size());
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("tail([1, 2, 3], 2)", List.of(2, 3), () -> Solution.tail(List.of(1, 2, 3), 2));
        Expect.equal("tail([1], 3)", List.of(1), () -> Solution.tail(List.of(1), 3));
        Expect.equal("tail([4, 5], 0)", List.of(), () -> Solution.tail(List.of(4, 5), 0));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("tail([1, 2, 3], 2)", List.of(2, 3), () -> Solution.tail(List.of(1, 2, 3), 2));
        Expect.equal("tail([1], 3)", List.of(1), () -> Solution.tail(List.of(1), 3));
        Expect.equal("tail([4, 5], 0)", List.of(), () -> Solution.tail(List.of(4, 5), 0));
        Expect.equal("tail([], 1)", List.of(), () -> Solution.tail(List.of(), 1));
        Expect.equal("tail([6, 7], 2)", List.of(6, 7), () -> Solution.tail(List.of(6, 7), 2));
        Expect.equal("tail([8, 9], 5)", List.of(8, 9), () -> Solution.tail(List.of(8, 9), 5));
      }
    }
  reference: |
    import java.util.List;

    class Solution {
      static List<Integer> tail(List<Integer> items, int n) {
        int from = Math.max(0, items.size() - n);
        return items.subList(from, items.size());
      }
    }

- id: mean-of-values
  tags: [typical, arrays]
  input: |
    Return the arithmetic mean of a non-empty array.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static double mean(int[] values) {
        int sum = 0;
        for (int value : values) {
          sum += value;
        }
        return sum / values.length;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("mean([1, 2])", 1.5, () -> Solution.mean(new int[] {1, 2}));
        Expect.equal("mean([4, 6])", 5.0, () -> Solution.mean(new int[] {4, 6}));
        Expect.equal("mean([3])", 3.0, () -> Solution.mean(new int[] {3}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("mean([1, 2])", 1.5, () -> Solution.mean(new int[] {1, 2}));
        Expect.equal("mean([4, 6])", 5.0, () -> Solution.mean(new int[] {4, 6}));
        Expect.equal("mean([3])", 3.0, () -> Solution.mean(new int[] {3}));
        Expect.equal("mean([1, 1, 1, 2])", 1.25, () -> Solution.mean(new int[] {1, 1, 1, 2}));
        Expect.equal("mean([-1, 0])", -0.5, () -> Solution.mean(new int[] {-1, 0}));
        Expect.equal("mean([0, 0])", 0.0, () -> Solution.mean(new int[] {0, 0}));
      }
    }
  reference: |
    class Solution {
      static double mean(int[] values) {
        double sum = 0;
        for (int value : values) {
          sum += value;
        }
        return sum / values.length;
      }
    }

- id: median-value
  tags: [hard, arrays]
  input: |
    Return the median of a non-empty array, which need not be sorted.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.Arrays;

    class Solution {
      static double median(int[] values) {
        int[] sorted = values.clone();
        int middle = sorted.length / 2;
        if (sorted.length % 2 == 1) {
          return sorted[middle];
        }
        return (sorted[middle - 1] + sorted[middle]) / 2;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("median([3, 1, 2])", 2.0, () -> Solution.median(new int[] {3, 1, 2}));
        Expect.equal("median([1, 2])", 1.5, () -> Solution.median(new int[] {1, 2}));
        Expect.equal("median([5])", 5.0, () -> Solution.median(new int[] {5}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("median([3, 1, 2])", 2.0, () -> Solution.median(new int[] {3, 1, 2}));
        Expect.equal("median([1, 2])", 1.5, () -> Solution.median(new int[] {1, 2}));
        Expect.equal("median([5])", 5.0, () -> Solution.median(new int[] {5}));
        Expect.equal("median([4, 1, 3, 2])", 2.5, () -> Solution.median(new int[] {4, 1, 3, 2}));
        Expect.equal("median([9, 0, 7])", 7.0, () -> Solution.median(new int[] {9, 0, 7}));
        Expect.equal("median([2, 2])", 2.0, () -> Solution.median(new int[] {2, 2}));
      }
    }
  reference: |
    import java.util.Arrays;

    class Solution {
      static double median(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        int middle = sorted.length / 2;
        if (sorted.length % 2 == 1) {
          return sorted[middle];
        }
        return (sorted[middle - 1] + sorted[middle]) / 2.0;
      }
    }

- id: midpoint-of-ints
  tags: [boundary, numbers]
  input: |
    Return the midpoint of two non-negative ints, rounded down.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int midpoint(int a, int b) {
        return (a + b) >> 1;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("midpoint(2, 8)", 5, () -> Solution.midpoint(2, 8));
        Expect.equal("midpoint(2147483647, 2147483645)", 2147483646, () -> Solution.midpoint(2147483647, 2147483645));
        Expect.equal("midpoint(0, 1)", 0, () -> Solution.midpoint(0, 1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("midpoint(2, 8)", 5, () -> Solution.midpoint(2, 8));
        Expect.equal("midpoint(2147483647, 2147483645)", 2147483646, () -> Solution.midpoint(2147483647, 2147483645));
        Expect.equal("midpoint(0, 1)", 0, () -> Solution.midpoint(0, 1));
        Expect.equal("midpoint(2000000000, 1000000000)", 1500000000, () -> Solution.midpoint(2000000000, 1000000000));
        Expect.equal("midpoint(7, 7)", 7, () -> Solution.midpoint(7, 7));
        Expect.equal("midpoint(9, 0)", 4, () -> Solution.midpoint(9, 0));
      }
    }
  reference: |
    class Solution {
      static int midpoint(int a, int b) {
        return (a + b) >>> 1;
      }
    }

- id: modular-power
  tags: [hard, numbers]
  input: |
    Return the base raised to the exponent, modulo a modulus above 1. The base and the exponent are not negative.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int modPow(int base, int exponent, int modulus) {
        long result = 1;
        int square = base % modulus;
        while (exponent > 0) {
          if (exponent % 2 == 1) {
            result = result * square % modulus;
          }
          square = square * square % modulus;
          exponent /= 2;
        }
        return (int) result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("modPow(2, 10, 1000)", 24, () -> Solution.modPow(2, 10, 1000));
        Expect.equal("modPow(100000, 2, 1000000007)", 999999937, () -> Solution.modPow(100000, 2, 1000000007));
        Expect.equal("modPow(5, 0, 7)", 1, () -> Solution.modPow(5, 0, 7));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("modPow(2, 10, 1000)", 24, () -> Solution.modPow(2, 10, 1000));
        Expect.equal("modPow(100000, 2, 1000000007)", 999999937, () -> Solution.modPow(100000, 2, 1000000007));
        Expect.equal("modPow(5, 0, 7)", 1, () -> Solution.modPow(5, 0, 7));
        Expect.equal("modPow(3, 4, 5)", 1, () -> Solution.modPow(3, 4, 5));
        Expect.equal("modPow(2, 64, 1000000007)", 582344008, () -> Solution.modPow(2, 64, 1000000007));
        Expect.equal("modPow(0, 3, 9)", 0, () -> Solution.modPow(0, 3, 9));
      }
    }
  reference: |
    class Solution {
      static int modPow(int base, int exponent, int modulus) {
        long result = 1;
        long square = base % modulus;
        while (exponent > 0) {
          if (exponent % 2 == 1) {
            result = result * square % modulus;
          }
          square = square * square % modulus;
          exponent /= 2;
        }
        return (int) result;
      }
    }

- id: normalize-path
  tags: [hard, parsing]
  input: |
    Simplify an absolute path by resolving "." and ".." and dropping empty parts. Going above the root stays at the root.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayDeque;
    import java.util.Deque;

    class Solution {
      static String normalize(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/")) {
          if (part.equals("..")) {
            parts.removeLast();
          } else if (!part.isEmpty() || !part.equals(".")) {
            parts.addLast(part);
          }
        }
        return "/" + String.join("/", parts);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("normalize(\"/a/./b\")", "/a/b", () -> Solution.normalize("/a/./b"));
        Expect.equal("normalize(\"/a/b/..\")", "/a", () -> Solution.normalize("/a/b/.."));
        Expect.equal("normalize(\"/../..\")", "/", () -> Solution.normalize("/../.."));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("normalize(\"/a/./b\")", "/a/b", () -> Solution.normalize("/a/./b"));
        Expect.equal("normalize(\"/a/b/..\")", "/a", () -> Solution.normalize("/a/b/.."));
        Expect.equal("normalize(\"/../..\")", "/", () -> Solution.normalize("/../.."));
        Expect.equal("normalize(\"/\")", "/", () -> Solution.normalize("/"));
        Expect.equal("normalize(\"//x//y/\")", "/x/y", () -> Solution.normalize("//x//y/"));
        Expect.equal("normalize(\"/../z\")", "/z", () -> Solution.normalize("/../z"));
      }
    }
  reference: |
    import java.util.ArrayDeque;
    import java.util.Deque;

    class Solution {
      static String normalize(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/")) {
          if (part.equals("..")) {
            parts.pollLast();
          } else if (!part.isEmpty() && !part.equals(".")) {
            parts.addLast(part);
          }
        }
        return "/" + String.join("/", parts);
      }
    }

- id: ordinal-suffix
  tags: [hard, strings]
  input: |
    Write a positive number with its English ordinal suffix, such as 1st, 12th or 23rd.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String ordinal(int n) {
        int last = n % 10;
        if (n / 10 == 1 || last == 0 || last > 3) {
          return n + "th";
        }
        return n + (last == 1 ? "st" : last == 2 ? "nd" : "rd");
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("ordinal(1)", "1st", () -> Solution.ordinal(1));
        Expect.equal("ordinal(12)", "12th", () -> Solution.ordinal(12));
        Expect.equal("ordinal(111)", "111th", () -> Solution.ordinal(111));
        Expect.equal("ordinal(23)", "23rd", () -> Solution.ordinal(23));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("ordinal(1)", "1st", () -> Solution.ordinal(1));
        Expect.equal("ordinal(12)", "12th", () -> Solution.ordinal(12));
        Expect.equal("ordinal(111)", "111th", () -> Solution.ordinal(111));
        Expect.equal("ordinal(23)", "23rd", () -> Solution.ordinal(23));
        Expect.equal("ordinal(102)", "102nd", () -> Solution.ordinal(102));
        Expect.equal("ordinal(1013)", "1013th", () -> Solution.ordinal(1013));
        Expect.equal("ordinal(40)", "40th", () -> Solution.ordinal(40));
      }
    }
  reference: |
    class Solution {
      static String ordinal(int n) {
        int last = n % 10;
        if (n % 100 / 10 == 1 || last == 0 || last > 3) {
          return n + "th";
        }
        return n + (last == 1 ? "st" : last == 2 ? "nd" : "rd");
      }
    }

- id: percent-complete
  tags: [boundary, numbers]
  input: |
    Return the whole percentage of steps that are done, rounded down. With no steps at all, return 0.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int percentDone(int done, int total) {
        return done * 100 / total;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("percentDone(1, 4)", 25, () -> Solution.percentDone(1, 4));
        Expect.equal("percentDone(0, 0)", 0, () -> Solution.percentDone(0, 0));
        Expect.equal("percentDone(2, 3)", 66, () -> Solution.percentDone(2, 3));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("percentDone(1, 4)", 25, () -> Solution.percentDone(1, 4));
        Expect.equal("percentDone(0, 0)", 0, () -> Solution.percentDone(0, 0));
        Expect.equal("percentDone(2, 3)", 66, () -> Solution.percentDone(2, 3));
        Expect.equal("percentDone(5, 5)", 100, () -> Solution.percentDone(5, 5));
        Expect.equal("percentDone(0, 9)", 0, () -> Solution.percentDone(0, 9));
        Expect.equal("percentDone(1, 200)", 0, () -> Solution.percentDone(1, 200));
      }
    }
  reference: |
    class Solution {
      static int percentDone(int done, int total) {
        if (total == 0) {
          return 0;
        }
        return done * 100 / total;
      }
    }

- id: postfix-calculator
  tags: [hard, parsing]
  input: |
    Evaluate a postfix expression of whole numbers and the operators +, - and *, separated by single spaces.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayDeque;
    import java.util.Deque;

    class Solution {
      static int postfix(String expression) {
        Deque<Integer> stack = new ArrayDeque<>();
        for (String token : expression.split(" ")) {
          if (token.length() == 1 && "+-*".contains(token)) {
            int left = stack.pop();
            int right = stack.pop();
            stack.push(
                token.equals("+") ? left + right : token.equals("-") ? left - right : left * right);
          } else {
            stack.push(Integer.parseInt(token));
          }
        }
        return stack.pop();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("postfix(\"1 2 +\")", 3, () -> Solution.postfix("1 2 +"));
        Expect.equal("postfix(\"5 3 -\")", 2, () -> Solution.postfix("5 3 -"));
        Expect.equal("postfix(\"2 3 4 * +\")", 14, () -> Solution.postfix("2 3 4 * +"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("postfix(\"1 2 +\")", 3, () -> Solution.postfix("1 2 +"));
        Expect.equal("postfix(\"5 3 -\")", 2, () -> Solution.postfix("5 3 -"));
        Expect.equal("postfix(\"2 3 4 * +\")", 14, () -> Solution.postfix("2 3 4 * +"));
        Expect.equal("postfix(\"7\")", 7, () -> Solution.postfix("7"));
        Expect.equal("postfix(\"1 2 3 - -\")", 2, () -> Solution.postfix("1 2 3 - -"));
        Expect.equal("postfix(\"9 4 - 2 *\")", 10, () -> Solution.postfix("9 4 - 2 *"));
      }
    }
  reference: |
    import java.util.ArrayDeque;
    import java.util.Deque;

    class Solution {
      static int postfix(String expression) {
        Deque<Integer> stack = new ArrayDeque<>();
        for (String token : expression.split(" ")) {
          if (token.length() == 1 && "+-*".contains(token)) {
            int right = stack.pop();
            int left = stack.pop();
            stack.push(
                token.equals("+") ? left + right : token.equals("-") ? left - right : left * right);
          } else {
            stack.push(Integer.parseInt(token));
          }
        }
        return stack.pop();
      }
    }

- id: quarter-of-month
  tags: [boundary, dates]
  input: |
    Return the quarter of the year, from 1 to 4, for a month from 1 to 12.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int quarter(int month) {
        return month / 3 + 1;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("quarter(1)", 1, () -> Solution.quarter(1));
        Expect.equal("quarter(3)", 1, () -> Solution.quarter(3));
        Expect.equal("quarter(8)", 3, () -> Solution.quarter(8));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("quarter(1)", 1, () -> Solution.quarter(1));
        Expect.equal("quarter(3)", 1, () -> Solution.quarter(3));
        Expect.equal("quarter(8)", 3, () -> Solution.quarter(8));
        Expect.equal("quarter(12)", 4, () -> Solution.quarter(12));
        Expect.equal("quarter(4)", 2, () -> Solution.quarter(4));
        Expect.equal("quarter(6)", 2, () -> Solution.quarter(6));
      }
    }
  reference: |
    class Solution {
      static int quarter(int month) {
        return (month - 1) / 3 + 1;
      }
    }

- id: reverse-in-place
  tags: [boundary, arrays]
  input: |
    Reverse the array in place and return it.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] reverse(int[] values) {
        for (int i = 0; i <= values.length / 2; i++) {
          int other = values.length - 1 - i;
          int kept = values[i];
          values[i] = values[other];
          values[other] = kept;
        }
        return values;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("reverse([1, 2, 3])", new int[] {3, 2, 1}, () -> Solution.reverse(new int[] {1, 2, 3}));
        Expect.equal("reverse([1, 2])", new int[] {2, 1}, () -> Solution.reverse(new int[] {1, 2}));
        Expect.equal("reverse([7])", new int[] {7}, () -> Solution.reverse(new int[] {7}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("reverse([1, 2, 3])", new int[] {3, 2, 1}, () -> Solution.reverse(new int[] {1, 2, 3}));
        Expect.equal("reverse([1, 2])", new int[] {2, 1}, () -> Solution.reverse(new int[] {1, 2}));
        Expect.equal("reverse([7])", new int[] {7}, () -> Solution.reverse(new int[] {7}));
        Expect.equal("reverse([])", new int[] {}, () -> Solution.reverse(new int[] {}));
        Expect.equal("reverse([1, 2, 3, 4])", new int[] {4, 3, 2, 1}, () -> Solution.reverse(new int[] {1, 2, 3, 4}));
        Expect.equal("reverse([5, 5, 6])", new int[] {6, 5, 5}, () -> Solution.reverse(new int[] {5, 5, 6}));
      }
    }
  reference: |
    class Solution {
      static int[] reverse(int[] values) {
        for (int i = 0; i < values.length / 2; i++) {
          int other = values.length - 1 - i;
          int kept = values[i];
          values[i] = values[other];
          values[other] = kept;
        }
        return values;
      }
    }

- id: reverse-text
  tags: [typical, strings]
  input: |
    Return the text backwards.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String reverse(String text) {
        String result = "";
        for (char c : text.toCharArray()) {
          result = result + c;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("reverse(\"abc\")", "cba", () -> Solution.reverse("abc"));
        Expect.equal("reverse(\"\")", "", () -> Solution.reverse(""));
        Expect.equal("reverse(\"noon\")", "noon", () -> Solution.reverse("noon"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("reverse(\"abc\")", "cba", () -> Solution.reverse("abc"));
        Expect.equal("reverse(\"\")", "", () -> Solution.reverse(""));
        Expect.equal("reverse(\"noon\")", "noon", () -> Solution.reverse("noon"));
        Expect.equal("reverse(\"ab\")", "ba", () -> Solution.reverse("ab"));
        Expect.equal("reverse(\"x\")", "x", () -> Solution.reverse("x"));
        Expect.equal("reverse(\"hi there\")", "ereht ih", () -> Solution.reverse("hi there"));
      }
    }
  reference: |
    class Solution {
      static String reverse(String text) {
        String result = "";
        for (char c : text.toCharArray()) {
          result = c + result;
        }
        return result;
      }
    }

- id: rotate-right
  tags: [hard, arrays]
  input: |
    Return the values rotated to the right by k places. The number k is not negative and may exceed the length.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] rotate(int[] values, int k) {
        int[] result = new int[values.length];
        for (int i = 0; i < values.length; i++) {
          result[i] = values[(i + k) % values.length];
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("rotate([1, 2, 3], 1)", new int[] {3, 1, 2}, () -> Solution.rotate(new int[] {1, 2, 3}, 1));
        Expect.equal("rotate([1, 2], 2)", new int[] {1, 2}, () -> Solution.rotate(new int[] {1, 2}, 2));
        Expect.equal("rotate([1, 2, 3, 4], 5)", new int[] {4, 1, 2, 3}, () -> Solution.rotate(new int[] {1, 2, 3, 4}, 5));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("rotate([1, 2, 3], 1)", new int[] {3, 1, 2}, () -> Solution.rotate(new int[] {1, 2, 3}, 1));
        Expect.equal("rotate([1, 2], 2)", new int[] {1, 2}, () -> Solution.rotate(new int[] {1, 2}, 2));
        Expect.equal("rotate([1, 2, 3, 4], 5)", new int[] {4, 1, 2, 3}, () -> Solution.rotate(new int[] {1, 2, 3, 4}, 5));
        Expect.equal("rotate([], 3)", new int[] {}, () -> Solution.rotate(new int[] {}, 3));
        Expect.equal("rotate([1, 2, 3], 2)", new int[] {2, 3, 1}, () -> Solution.rotate(new int[] {1, 2, 3}, 2));
        Expect.equal("rotate([9], 4)", new int[] {9}, () -> Solution.rotate(new int[] {9}, 4));
      }
    }
  reference: |
    class Solution {
      static int[] rotate(int[] values, int k) {
        int[] result = new int[values.length];
        for (int i = 0; i < values.length; i++) {
          result[(i + k) % values.length] = values[i];
        }
        return result;
      }
    }

- id: running-totals
  tags: [typical, arrays]
  input: |
    Return the running totals: element i is the sum of the values up to and including i.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] runningTotals(int[] values) {
        int[] totals = new int[values.length];
        int sum = 0;
        for (int i = 0; i < values.length; i++) {
          totals[i] = sum;
          sum += values[i];
        }
        return totals;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("runningTotals([1, 2, 3])", new int[] {1, 3, 6}, () -> Solution.runningTotals(new int[] {1, 2, 3}));
        Expect.equal("runningTotals([])", new int[] {}, () -> Solution.runningTotals(new int[] {}));
        Expect.equal("runningTotals([4])", new int[] {4}, () -> Solution.runningTotals(new int[] {4}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("runningTotals([1, 2, 3])", new int[] {1, 3, 6}, () -> Solution.runningTotals(new int[] {1, 2, 3}));
        Expect.equal("runningTotals([])", new int[] {}, () -> Solution.runningTotals(new int[] {}));
        Expect.equal("runningTotals([4])", new int[] {4}, () -> Solution.runningTotals(new int[] {4}));
        Expect.equal("runningTotals([0, 0])", new int[] {0, 0}, () -> Solution.runningTotals(new int[] {0, 0}));
        Expect.equal("runningTotals([5, -5, 2])", new int[] {5, 0, 2}, () -> Solution.runningTotals(new int[] {5, -5, 2}));
        Expect.equal("runningTotals([2, 2])", new int[] {2, 4}, () -> Solution.runningTotals(new int[] {2, 2}));
      }
    }
  reference: |
    class Solution {
      static int[] runningTotals(int[] values) {
        int[] totals = new int[values.length];
        int sum = 0;
        for (int i = 0; i < values.length; i++) {
          sum += values[i];
          totals[i] = sum;
        }
        return totals;
      }
    }

- id: same-user-name
  tags: [typical, strings]
  input: |
    Tell whether two user names are the same when case and surrounding spaces are ignored.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean sameUser(String first, String second) {
        return first.trim().equals(second.trim());
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sameUser(\"Root\", \"root\")", true, () -> Solution.sameUser("Root", "root"));
        Expect.equal("sameUser(\" ops\", \"ops \")", true, () -> Solution.sameUser(" ops", "ops "));
        Expect.equal("sameUser(\"a\", \"b\")", false, () -> Solution.sameUser("a", "b"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sameUser(\"Root\", \"root\")", true, () -> Solution.sameUser("Root", "root"));
        Expect.equal("sameUser(\" ops\", \"ops \")", true, () -> Solution.sameUser(" ops", "ops "));
        Expect.equal("sameUser(\"a\", \"b\")", false, () -> Solution.sameUser("a", "b"));
        Expect.equal("sameUser(\"ADMIN \", \"admin\")", true, () -> Solution.sameUser("ADMIN ", "admin"));
        Expect.equal("sameUser(\"\", \" \")", true, () -> Solution.sameUser("", " "));
        Expect.equal("sameUser(\"dev1\", \"dev2\")", false, () -> Solution.sameUser("dev1", "dev2"));
      }
    }
  reference: |
    class Solution {
      static boolean sameUser(String first, String second) {
        return first.trim().equalsIgnoreCase(second.trim());
      }
    }

- id: squeeze-repeats
  tags: [typical, strings]
  input: |
    Replace each run of equal characters with a single one.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String squeeze(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
          if (i == 0 || text.charAt(i) != text.charAt(0)) {
            result.append(text.charAt(i));
          }
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("squeeze(\"aabb\")", "ab", () -> Solution.squeeze("aabb"));
        Expect.equal("squeeze(\"aaa\")", "a", () -> Solution.squeeze("aaa"));
        Expect.equal("squeeze(\"aba\")", "aba", () -> Solution.squeeze("aba"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("squeeze(\"aabb\")", "ab", () -> Solution.squeeze("aabb"));
        Expect.equal("squeeze(\"aaa\")", "a", () -> Solution.squeeze("aaa"));
        Expect.equal("squeeze(\"aba\")", "aba", () -> Solution.squeeze("aba"));
        Expect.equal("squeeze(\"\")", "", () -> Solution.squeeze(""));
        Expect.equal("squeeze(\"bookkeeper\")", "bokeper", () -> Solution.squeeze("bookkeeper"));
        Expect.equal("squeeze(\"xyz\")", "xyz", () -> Solution.squeeze("xyz"));
      }
    }
  reference: |
    class Solution {
      static String squeeze(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
          if (i == 0 || text.charAt(i) != text.charAt(i - 1)) {
            result.append(text.charAt(i));
          }
        }
        return result.toString();
      }
    }

- id: transpose-matrix
  tags: [typical, grids]
  input: |
    Return the transpose of a non-empty rectangular matrix.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[][] transpose(int[][] matrix) {
        int[][] result = new int[matrix[0].length][matrix.length];
        for (int row = 0; row < matrix.length; row++) {
          for (int col = 0; col < matrix[0].length; col++) {
            result[row][col] = matrix[row][col];
          }
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("transpose([[1, 2], [3, 4]])", new int[][] {{1, 3}, {2, 4}}, () -> Solution.transpose(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("transpose([[5]])", new int[][] {{5}}, () -> Solution.transpose(new int[][] {{5}}));
        Expect.equal("transpose([[1, 2, 3]])", new int[][] {{1}, {2}, {3}}, () -> Solution.transpose(new int[][] {{1, 2, 3}}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("transpose([[1, 2], [3, 4]])", new int[][] {{1, 3}, {2, 4}}, () -> Solution.transpose(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("transpose([[5]])", new int[][] {{5}}, () -> Solution.transpose(new int[][] {{5}}));
        Expect.equal("transpose([[1, 2, 3]])", new int[][] {{1}, {2}, {3}}, () -> Solution.transpose(new int[][] {{1, 2, 3}}));
        Expect.equal("transpose([[1], [2]])", new int[][] {{1, 2}}, () -> Solution.transpose(new int[][] {{1}, {2}}));
        Expect.equal("transpose([[0, 1], [0, 0]])", new int[][] {{0, 0}, {1, 0}}, () -> Solution.transpose(new int[][] {{0, 1}, {0, 0}}));
        Expect.equal("transpose([[1, 2, 3], [4, 5, 6]])", new int[][] {{1, 4}, {2, 5}, {3, 6}}, () -> Solution.transpose(new int[][] {{1, 2, 3}, {4, 5, 6}}));
      }
    }
  reference: |
    class Solution {
      static int[][] transpose(int[][] matrix) {
        int[][] result = new int[matrix[0].length][matrix.length];
        for (int row = 0; row < matrix.length; row++) {
          for (int col = 0; col < matrix[0].length; col++) {
            result[col][row] = matrix[row][col];
          }
        }
        return result;
      }
    }

- id: truncate-text
  tags: [boundary, strings]
  input: |
    Return the text unchanged if it has at most max characters, and otherwise its first max characters followed by three dots.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String truncate(String text, int max) {
        if (text.length() < max) {
          return text;
        }
        return text.substring(0, max) + "...";
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("truncate(\"hello\", 5)", "hello", () -> Solution.truncate("hello", 5));
        Expect.equal("truncate(\"hello\", 2)", "he...", () -> Solution.truncate("hello", 2));
        Expect.equal("truncate(\"hi\", 9)", "hi", () -> Solution.truncate("hi", 9));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("truncate(\"hello\", 5)", "hello", () -> Solution.truncate("hello", 5));
        Expect.equal("truncate(\"hello\", 2)", "he...", () -> Solution.truncate("hello", 2));
        Expect.equal("truncate(\"hi\", 9)", "hi", () -> Solution.truncate("hi", 9));
        Expect.equal("truncate(\"\", 0)", "", () -> Solution.truncate("", 0));
        Expect.equal("truncate(\"abc\", 0)", "...", () -> Solution.truncate("abc", 0));
        Expect.equal("truncate(\"abcd\", 3)", "abc...", () -> Solution.truncate("abcd", 3));
      }
    }
  reference: |
    class Solution {
      static String truncate(String text, int max) {
        if (text.length() <= max) {
          return text;
        }
        return text.substring(0, max) + "...";
      }
    }

- id: twelve-hour-clock
  tags: [boundary, dates]
  input: |
    Convert an hour from 0 to 23 to the hour that a twelve-hour clock shows, from 1 to 12.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int clockHour(int hour) {
        int shown = hour % 12;
        return shown == 0 ? 0 : shown;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("clockHour(15)", 3, () -> Solution.clockHour(15));
        Expect.equal("clockHour(0)", 12, () -> Solution.clockHour(0));
        Expect.equal("clockHour(12)", 12, () -> Solution.clockHour(12));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("clockHour(15)", 3, () -> Solution.clockHour(15));
        Expect.equal("clockHour(0)", 12, () -> Solution.clockHour(0));
        Expect.equal("clockHour(12)", 12, () -> Solution.clockHour(12));
        Expect.equal("clockHour(1)", 1, () -> Solution.clockHour(1));
        Expect.equal("clockHour(23)", 11, () -> Solution.clockHour(23));
        Expect.equal("clockHour(11)", 11, () -> Solution.clockHour(11));
      }
    }
  reference: |
    class Solution {
      static int clockHour(int hour) {
        int shown = hour % 12;
        return shown == 0 ? 12 : shown;
      }
    }

- id: unsigned-byte
  tags: [boundary, bits]
  input: |
    Return byte number n of the word as a value from 0 to 255. Byte 0 is the lowest.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int byteAt(int word, int n) {
        return (word >> (8 * n)) & 127;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("byteAt(258, 0)", 2, () -> Solution.byteAt(258, 0));
        Expect.equal("byteAt(255, 0)", 255, () -> Solution.byteAt(255, 0));
        Expect.equal("byteAt(258, 1)", 1, () -> Solution.byteAt(258, 1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("byteAt(258, 0)", 2, () -> Solution.byteAt(258, 0));
        Expect.equal("byteAt(255, 0)", 255, () -> Solution.byteAt(255, 0));
        Expect.equal("byteAt(258, 1)", 1, () -> Solution.byteAt(258, 1));
        Expect.equal("byteAt(-1, 3)", 255, () -> Solution.byteAt(-1, 3));
        Expect.equal("byteAt(32768, 1)", 128, () -> Solution.byteAt(32768, 1));
        Expect.equal("byteAt(0, 2)", 0, () -> Solution.byteAt(0, 2));
      }
    }
  reference: |
    class Solution {
      static int byteAt(int word, int n) {
        return (word >> (8 * n)) & 255;
      }
    }

- id: warmest-temperature
  tags: [boundary, arrays]
  input: |
    Return the highest of one or more temperatures, which may all be below zero.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int warmest(int[] temperatures) {
        int best = 0;
        for (int temperature : temperatures) {
          if (temperature > best) {
            best = temperature;
          }
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("warmest([3, 9, 2])", 9, () -> Solution.warmest(new int[] {3, 9, 2}));
        Expect.equal("warmest([-5, -2])", -2, () -> Solution.warmest(new int[] {-5, -2}));
        Expect.equal("warmest([0])", 0, () -> Solution.warmest(new int[] {0}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("warmest([3, 9, 2])", 9, () -> Solution.warmest(new int[] {3, 9, 2}));
        Expect.equal("warmest([-5, -2])", -2, () -> Solution.warmest(new int[] {-5, -2}));
        Expect.equal("warmest([0])", 0, () -> Solution.warmest(new int[] {0}));
        Expect.equal("warmest([-40])", -40, () -> Solution.warmest(new int[] {-40}));
        Expect.equal("warmest([-1, 1])", 1, () -> Solution.warmest(new int[] {-1, 1}));
        Expect.equal("warmest([-9, -8, -30])", -8, () -> Solution.warmest(new int[] {-9, -8, -30}));
      }
    }
  reference: |
    class Solution {
      static int warmest(int[] temperatures) {
        int best = Integer.MIN_VALUE;
        for (int temperature : temperatures) {
          if (temperature > best) {
            best = temperature;
          }
        }
        return best;
      }
    }
