# Java repair tasks, final set. Held out for final measurements: never tune or gate on these.
# The tasks, their tests and their reference fixes are model-written.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: adjacent-differences
  tags: [boundary, arrays]
  input: |
    Return the difference between each value of a non-empty array and the one before it.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] differences(int[] values) {
        int[] result = new int[values.length];
        for (int i = 1; i < values.length; i++) {
          result[i - 1] = values[i] - values[i - 1];
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("differences([1, 4, 9])", new int[] {3, 5}, () -> Solution.differences(new int[] {1, 4, 9}));
        Expect.equal("differences([5])", new int[] {}, () -> Solution.differences(new int[] {5}));
        Expect.equal("differences([2, 2])", new int[] {0}, () -> Solution.differences(new int[] {2, 2}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("differences([1, 4, 9])", new int[] {3, 5}, () -> Solution.differences(new int[] {1, 4, 9}));
        Expect.equal("differences([5])", new int[] {}, () -> Solution.differences(new int[] {5}));
        Expect.equal("differences([2, 2])", new int[] {0}, () -> Solution.differences(new int[] {2, 2}));
        Expect.equal("differences([9, 1])", new int[] {-8}, () -> Solution.differences(new int[] {9, 1}));
        Expect.equal("differences([0, 1, 3, 6])", new int[] {1, 2, 3}, () -> Solution.differences(new int[] {0, 1, 3, 6}));
        Expect.equal("differences([-1, 1])", new int[] {2}, () -> Solution.differences(new int[] {-1, 1}));
      }
    }
  reference: |
    class Solution {
      static int[] differences(int[] values) {
        int[] result = new int[values.length - 1];
        for (int i = 1; i < values.length; i++) {
          result[i - 1] = values[i] - values[i - 1];
        }
        return result;
      }
    }

- id: all-divisors
  tags: [boundary, numbers]
  input: |
    List every divisor of a positive number in ascending order.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<Integer> divisors(int n) {
        List<Integer> result = new ArrayList<>();
        for (int d = 0; d <= n; d++) {
          if (n % d == 0) {
            result.add(d);
          }
        }
        return result;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("divisors(6)", List.of(1, 2, 3, 6), () -> Solution.divisors(6));
        Expect.equal("divisors(1)", List.of(1), () -> Solution.divisors(1));
        Expect.equal("divisors(7)", List.of(1, 7), () -> Solution.divisors(7));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("divisors(6)", List.of(1, 2, 3, 6), () -> Solution.divisors(6));
        Expect.equal("divisors(1)", List.of(1), () -> Solution.divisors(1));
        Expect.equal("divisors(7)", List.of(1, 7), () -> Solution.divisors(7));
        Expect.equal("divisors(9)", List.of(1, 3, 9), () -> Solution.divisors(9));
        Expect.equal("divisors(12)", List.of(1, 2, 3, 4, 6, 12), () -> Solution.divisors(12));
        Expect.equal("divisors(2)", List.of(1, 2), () -> Solution.divisors(2));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<Integer> divisors(int n) {
        List<Integer> result = new ArrayList<>();
        for (int d = 1; d <= n; d++) {
          if (n % d == 0) {
            result.add(d);
          }
        }
        return result;
      }
    }

- id: balanced-parentheses
  tags: [hard, parsing]
  input: |
    Tell whether a string of round brackets is properly nested.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean balanced(String text) {
        int depth = 0;
        for (char c : text.toCharArray()) {
          depth += c == '(' ? 1 : -1;
        }
        return depth == 0;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("balanced(\"(())\")", true, () -> Solution.balanced("(())"));
        Expect.equal("balanced(\")(\")", false, () -> Solution.balanced(")("));
        Expect.equal("balanced(\"(\")", false, () -> Solution.balanced("("));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("balanced(\"(())\")", true, () -> Solution.balanced("(())"));
        Expect.equal("balanced(\")(\")", false, () -> Solution.balanced(")("));
        Expect.equal("balanced(\"(\")", false, () -> Solution.balanced("("));
        Expect.equal("balanced(\"\")", true, () -> Solution.balanced(""));
        Expect.equal("balanced(\"())(()\")", false, () -> Solution.balanced("())(()"));
        Expect.equal("balanced(\"()()\")", true, () -> Solution.balanced("()()"));
      }
    }
  reference: |
    class Solution {
      static boolean balanced(String text) {
        int depth = 0;
        for (char c : text.toCharArray()) {
          depth += c == '(' ? 1 : -1;
          if (depth < 0) {
            return false;
          }
        }
        return depth == 0;
      }
    }

- id: binary-search
  tags: [boundary, searching]
  input: |
    Return the index of the target in an ascending array of distinct values, or -1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int search(int[] sorted, int target) {
        int low = 0;
        int high = sorted.length - 1;
        while (low < high) {
          int middle = (low + high) / 2;
          if (sorted[middle] == target) {
            return middle;
          }
          if (sorted[middle] < target) {
            low = middle + 1;
          } else {
            high = middle - 1;
          }
        }
        return -1;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("search([1, 3, 5], 3)", 1, () -> Solution.search(new int[] {1, 3, 5}, 3));
        Expect.equal("search([1, 3, 5], 5)", 2, () -> Solution.search(new int[] {1, 3, 5}, 5));
        Expect.equal("search([1, 3, 5], 4)", -1, () -> Solution.search(new int[] {1, 3, 5}, 4));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("search([1, 3, 5], 3)", 1, () -> Solution.search(new int[] {1, 3, 5}, 3));
        Expect.equal("search([1, 3, 5], 5)", 2, () -> Solution.search(new int[] {1, 3, 5}, 5));
        Expect.equal("search([1, 3, 5], 4)", -1, () -> Solution.search(new int[] {1, 3, 5}, 4));
        Expect.equal("search([], 1)", -1, () -> Solution.search(new int[] {}, 1));
        Expect.equal("search([8], 8)", 0, () -> Solution.search(new int[] {8}, 8));
        Expect.equal("search([2, 4, 6, 8], 2)", 0, () -> Solution.search(new int[] {2, 4, 6, 8}, 2));
      }
    }
  reference: |
    class Solution {
      static int search(int[] sorted, int target) {
        int low = 0;
        int high = sorted.length - 1;
        while (low <= high) {
          int middle = (low + high) / 2;
          if (sorted[middle] == target) {
            return middle;
          }
          if (sorted[middle] < target) {
            low = middle + 1;
          } else {
            high = middle - 1;
          }
        }
        return -1;
      }
    }

- id: body-mass-index
  tags: [typical, numbers]
  input: |
    Return the body mass index: the weight in kilograms divided by the square of the height in metres.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static double bmi(double kilograms, double metres) {
        return kilograms / metres * metres;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("bmi(80, 2)", 20.0, () -> Solution.bmi(80.0, 2.0));
        Expect.equal("bmi(30, 1)", 30.0, () -> Solution.bmi(30.0, 1.0));
        Expect.equal("bmi(45, 1.5)", 20.0, () -> Solution.bmi(45.0, 1.5));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("bmi(80, 2)", 20.0, () -> Solution.bmi(80.0, 2.0));
        Expect.equal("bmi(30, 1)", 30.0, () -> Solution.bmi(30.0, 1.0));
        Expect.equal("bmi(45, 1.5)", 20.0, () -> Solution.bmi(45.0, 1.5));
        Expect.equal("bmi(100, 2)", 25.0, () -> Solution.bmi(100.0, 2.0));
        Expect.equal("bmi(4, 0.5)", 16.0, () -> Solution.bmi(4.0, 0.5));
        Expect.equal("bmi(90, 1.5)", 40.0, () -> Solution.bmi(90.0, 1.5));
      }
    }
  reference: |
    class Solution {
      static double bmi(double kilograms, double metres) {
        return kilograms / (metres * metres);
      }
    }

- id: caesar-shift
  tags: [hard, strings]
  input: |
    Shift each letter of a lower-case word along the alphabet, wrapping round. The shift may be negative.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String shift(String word, int by) {
        StringBuilder result = new StringBuilder();
        for (char c : word.toCharArray()) {
          int offset = (c - 'a' + by) % 25;
          result.append((char) ('a' + offset));
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("shift(\"abc\", 1)", "bcd", () -> Solution.shift("abc", 1));
        Expect.equal("shift(\"xyz\", 3)", "abc", () -> Solution.shift("xyz", 3));
        Expect.equal("shift(\"a\", -1)", "z", () -> Solution.shift("a", -1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("shift(\"abc\", 1)", "bcd", () -> Solution.shift("abc", 1));
        Expect.equal("shift(\"xyz\", 3)", "abc", () -> Solution.shift("xyz", 3));
        Expect.equal("shift(\"a\", -1)", "z", () -> Solution.shift("a", -1));
        Expect.equal("shift(\"\", 5)", "", () -> Solution.shift("", 5));
        Expect.equal("shift(\"hello\", 26)", "hello", () -> Solution.shift("hello", 26));
        Expect.equal("shift(\"cab\", -3)", "zxy", () -> Solution.shift("cab", -3));
      }
    }
  reference: |
    class Solution {
      static String shift(String word, int by) {
        StringBuilder result = new StringBuilder();
        for (char c : word.toCharArray()) {
          int offset = Math.floorMod(c - 'a' + by, 26);
          result.append((char) ('a' + offset));
        }
        return result.toString();
      }
    }

- id: capitalize-word
  tags: [boundary, strings]
  input: |
    Make the first character upper case. An empty string stays empty.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String capitalize(String word) {
        return word.substring(0, 1).toUpperCase() + word.substring(1);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("capitalize(\"java\")", "Java", () -> Solution.capitalize("java"));
        Expect.equal("capitalize(\"\")", "", () -> Solution.capitalize(""));
        Expect.equal("capitalize(\"X\")", "X", () -> Solution.capitalize("X"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("capitalize(\"java\")", "Java", () -> Solution.capitalize("java"));
        Expect.equal("capitalize(\"\")", "", () -> Solution.capitalize(""));
        Expect.equal("capitalize(\"X\")", "X", () -> Solution.capitalize("X"));
        Expect.equal("capitalize(\"a\")", "A", () -> Solution.capitalize("a"));
        Expect.equal("capitalize(\"1st\")", "1st", () -> Solution.capitalize("1st"));
        Expect.equal("capitalize(\"mIX\")", "MIX", () -> Solution.capitalize("mIX"));
      }
    }
  reference: |
    class Solution {
      static String capitalize(String word) {
        if (word.isEmpty()) {
          return "";
        }
        return word.substring(0, 1).toUpperCase() + word.substring(1);
      }
    }

- id: chunk-list
  tags: [boundary, collections]
  input: |
    Split the items into consecutive chunks of a positive size. The last chunk may be shorter.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<List<Integer>> chunks(List<Integer> items, int size) {
        List<List<Integer>> result = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
          result.add(items.subList(from, from + size));
        }
        return result;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("chunks([1, 2, 3, 4], 2)", List.of(List.of(1, 2), List.of(3, 4)), () -> Solution.chunks(List.of(1, 2, 3, 4), 2));
        Expect.equal("chunks([1, 2, 3], 2)", List.of(List.of(1, 2), List.of(3)), () -> Solution.chunks(List.of(1, 2, 3), 2));
        Expect.equal("chunks([], 3)", List.of(), () -> Solution.chunks(List.of(), 3));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("chunks([1, 2, 3, 4], 2)", List.of(List.of(1, 2), List.of(3, 4)), () -> Solution.chunks(List.of(1, 2, 3, 4), 2));
        Expect.equal("chunks([1, 2, 3], 2)", List.of(List.of(1, 2), List.of(3)), () -> Solution.chunks(List.of(1, 2, 3), 2));
        Expect.equal("chunks([], 3)", List.of(), () -> Solution.chunks(List.of(), 3));
        Expect.equal("chunks([1], 5)", List.of(List.of(1)), () -> Solution.chunks(List.of(1), 5));
        Expect.equal("chunks([1, 2], 1)", List.of(List.of(1), List.of(2)), () -> Solution.chunks(List.of(1, 2), 1));
        Expect.equal("chunks([1, 2, 3, 4], 3)", List.of(List.of(1, 2, 3), List.of(4)), () -> Solution.chunks(List.of(1, 2, 3, 4), 3));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<List<Integer>> chunks(List<Integer> items, int size) {
        List<List<Integer>> result = new ArrayList<>();
        for (int from = 0; from < items.size(); from += size) {
          result.add(items.subList(from, Math.min(from + size, items.size())));
        }
        return result;
      }
    }

- id: common-prefix
  tags: [boundary, strings]
  input: |
    Return the longest prefix that two strings share.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String commonPrefix(String first, String second) {
        int limit = Math.max(first.length(), second.length());
        int i = 0;
        while (i < limit && first.charAt(i) == second.charAt(i)) {
          i++;
        }
        return first.substring(0, i);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("commonPrefix(\"flow\", \"flat\")", "fl", () -> Solution.commonPrefix("flow", "flat"));
        Expect.equal("commonPrefix(\"ab\", \"abc\")", "ab", () -> Solution.commonPrefix("ab", "abc"));
        Expect.equal("commonPrefix(\"x\", \"y\")", "", () -> Solution.commonPrefix("x", "y"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("commonPrefix(\"flow\", \"flat\")", "fl", () -> Solution.commonPrefix("flow", "flat"));
        Expect.equal("commonPrefix(\"ab\", \"abc\")", "ab", () -> Solution.commonPrefix("ab", "abc"));
        Expect.equal("commonPrefix(\"x\", \"y\")", "", () -> Solution.commonPrefix("x", "y"));
        Expect.equal("commonPrefix(\"\", \"a\")", "", () -> Solution.commonPrefix("", "a"));
        Expect.equal("commonPrefix(\"same\", \"same\")", "same", () -> Solution.commonPrefix("same", "same"));
        Expect.equal("commonPrefix(\"abcd\", \"a\")", "a", () -> Solution.commonPrefix("abcd", "a"));
      }
    }
  reference: |
    class Solution {
      static String commonPrefix(String first, String second) {
        int limit = Math.min(first.length(), second.length());
        int i = 0;
        while (i < limit && first.charAt(i) == second.charAt(i)) {
          i++;
        }
        return first.substring(0, i);
      }
    }

- id: count-equal-pairs
  tags: [boundary, arrays]
  input: |
    Count the pairs of different positions that hold equal values.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int equalPairs(int[] values) {
        int count = 0;
        for (int i = 0; i < values.length; i++) {
          for (int j = i; j < values.length; j++) {
            if (values[i] == values[j]) {
              count++;
            }
          }
        }
        return count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("equalPairs([1, 1, 2])", 1, () -> Solution.equalPairs(new int[] {1, 1, 2}));
        Expect.equal("equalPairs([])", 0, () -> Solution.equalPairs(new int[] {}));
        Expect.equal("equalPairs([3, 4])", 0, () -> Solution.equalPairs(new int[] {3, 4}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("equalPairs([1, 1, 2])", 1, () -> Solution.equalPairs(new int[] {1, 1, 2}));
        Expect.equal("equalPairs([])", 0, () -> Solution.equalPairs(new int[] {}));
        Expect.equal("equalPairs([3, 4])", 0, () -> Solution.equalPairs(new int[] {3, 4}));
        Expect.equal("equalPairs([5, 5, 5])", 3, () -> Solution.equalPairs(new int[] {5, 5, 5}));
        Expect.equal("equalPairs([9])", 0, () -> Solution.equalPairs(new int[] {9}));
        Expect.equal("equalPairs([1, 2, 1, 2])", 2, () -> Solution.equalPairs(new int[] {1, 2, 1, 2}));
      }
    }
  reference: |
    class Solution {
      static int equalPairs(int[] values) {
        int count = 0;
        for (int i = 0; i < values.length; i++) {
          for (int j = i + 1; j < values.length; j++) {
            if (values[i] == values[j]) {
              count++;
            }
          }
        }
        return count;
      }
    }

- id: count-primes-sieve
  tags: [hard, numbers]
  input: |
    Count the primes up to and including n.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int countPrimes(int n) {
        boolean[] composite = new boolean[n + 1];
        int count = 0;
        for (int i = 2; i < n; i++) {
          if (!composite[i]) {
            count++;
            for (int multiple = 2 * i; multiple <= n; multiple++) {
              composite[multiple] = true;
            }
          }
        }
        return count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("countPrimes(10)", 4, () -> Solution.countPrimes(10));
        Expect.equal("countPrimes(2)", 1, () -> Solution.countPrimes(2));
        Expect.equal("countPrimes(1)", 0, () -> Solution.countPrimes(1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("countPrimes(10)", 4, () -> Solution.countPrimes(10));
        Expect.equal("countPrimes(2)", 1, () -> Solution.countPrimes(2));
        Expect.equal("countPrimes(1)", 0, () -> Solution.countPrimes(1));
        Expect.equal("countPrimes(13)", 6, () -> Solution.countPrimes(13));
        Expect.equal("countPrimes(100)", 25, () -> Solution.countPrimes(100));
        Expect.equal("countPrimes(0)", 0, () -> Solution.countPrimes(0));
      }
    }
  reference: |
    class Solution {
      static int countPrimes(int n) {
        boolean[] composite = new boolean[n + 1];
        int count = 0;
        for (int i = 2; i <= n; i++) {
          if (!composite[i]) {
            count++;
            for (int multiple = 2 * i; multiple <= n; multiple += i) {
              composite[multiple] = true;
            }
          }
        }
        return count;
      }
    }

- id: count-vowels
  tags: [typical, strings]
  input: |
    Count the vowels a, e, i, o and u in the text, in either case.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int countVowels(String text) {
        int count = 0;
        for (char c : text.toUpperCase().toCharArray()) {
          if ("aeiou".indexOf(c) >= 0) {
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
        Expect.equal("countVowels(\"hello\")", 2, () -> Solution.countVowels("hello"));
        Expect.equal("countVowels(\"sky\")", 0, () -> Solution.countVowels("sky"));
        Expect.equal("countVowels(\"Apple\")", 2, () -> Solution.countVowels("Apple"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("countVowels(\"hello\")", 2, () -> Solution.countVowels("hello"));
        Expect.equal("countVowels(\"sky\")", 0, () -> Solution.countVowels("sky"));
        Expect.equal("countVowels(\"Apple\")", 2, () -> Solution.countVowels("Apple"));
        Expect.equal("countVowels(\"\")", 0, () -> Solution.countVowels(""));
        Expect.equal("countVowels(\"AEIOU\")", 5, () -> Solution.countVowels("AEIOU"));
        Expect.equal("countVowels(\"banana\")", 3, () -> Solution.countVowels("banana"));
      }
    }
  reference: |
    class Solution {
      static int countVowels(String text) {
        int count = 0;
        for (char c : text.toLowerCase().toCharArray()) {
          if ("aeiou".indexOf(c) >= 0) {
            count++;
          }
        }
        return count;
      }
    }

- id: days-to-millis
  tags: [boundary, dates]
  input: |
    Convert a number of days to milliseconds.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static long toMillis(int days) {
        return days * 24 * 60 * 60 * 1000;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("toMillis(1)", 86400000L, () -> Solution.toMillis(1));
        Expect.equal("toMillis(30)", 2592000000L, () -> Solution.toMillis(30));
        Expect.equal("toMillis(0)", 0L, () -> Solution.toMillis(0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("toMillis(1)", 86400000L, () -> Solution.toMillis(1));
        Expect.equal("toMillis(30)", 2592000000L, () -> Solution.toMillis(30));
        Expect.equal("toMillis(0)", 0L, () -> Solution.toMillis(0));
        Expect.equal("toMillis(365)", 31536000000L, () -> Solution.toMillis(365));
        Expect.equal("toMillis(-25)", -2160000000L, () -> Solution.toMillis(-25));
        Expect.equal("toMillis(7)", 604800000L, () -> Solution.toMillis(7));
      }
    }
  reference: |
    class Solution {
      static long toMillis(int days) {
        return (long) days * 24 * 60 * 60 * 1000;
      }
    }

- id: dna-complement
  tags: [typical, strings]
  input: |
    Return the complementary DNA strand: A pairs with T, and C with G.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String complement(String strand) {
        StringBuilder result = new StringBuilder();
        for (char base : strand.toCharArray()) {
          result.append("TACG".charAt("ATCG".indexOf(base)));
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("complement(\"AT\")", "TA", () -> Solution.complement("AT"));
        Expect.equal("complement(\"CG\")", "GC", () -> Solution.complement("CG"));
        Expect.equal("complement(\"GATC\")", "CTAG", () -> Solution.complement("GATC"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("complement(\"AT\")", "TA", () -> Solution.complement("AT"));
        Expect.equal("complement(\"CG\")", "GC", () -> Solution.complement("CG"));
        Expect.equal("complement(\"GATC\")", "CTAG", () -> Solution.complement("GATC"));
        Expect.equal("complement(\"\")", "", () -> Solution.complement(""));
        Expect.equal("complement(\"CCC\")", "GGG", () -> Solution.complement("CCC"));
        Expect.equal("complement(\"TTG\")", "AAC", () -> Solution.complement("TTG"));
      }
    }
  reference: |
    class Solution {
      static String complement(String strand) {
        StringBuilder result = new StringBuilder();
        for (char base : strand.toCharArray()) {
          result.append("TAGC".charAt("ATCG".indexOf(base)));
        }
        return result.toString();
      }
    }

- id: factorial-value
  tags: [boundary, numbers]
  input: |
    Return the factorial of n, for n from 0 to 20.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static long factorial(int n) {
        int result = 1;
        for (int i = 2; i <= n; i++) {
          result *= i;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("factorial(5)", 120L, () -> Solution.factorial(5));
        Expect.equal("factorial(0)", 1L, () -> Solution.factorial(0));
        Expect.equal("factorial(13)", 6227020800L, () -> Solution.factorial(13));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("factorial(5)", 120L, () -> Solution.factorial(5));
        Expect.equal("factorial(0)", 1L, () -> Solution.factorial(0));
        Expect.equal("factorial(13)", 6227020800L, () -> Solution.factorial(13));
        Expect.equal("factorial(1)", 1L, () -> Solution.factorial(1));
        Expect.equal("factorial(20)", 2432902008176640000L, () -> Solution.factorial(20));
        Expect.equal("factorial(15)", 1307674368000L, () -> Solution.factorial(15));
      }
    }
  reference: |
    class Solution {
      static long factorial(int n) {
        long result = 1;
        for (int i = 2; i <= n; i++) {
          result *= i;
        }
        return result;
      }
    }

- id: final-floor
  tags: [typical, parsing]
  input: |
    A lift starts on floor 0 and goes up one floor for each U and down one for each D. Return the floor where it ends.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int finalFloor(String moves) {
        int floor = 0;
        for (char move : moves.toCharArray()) {
          if (move == 'U') {
            floor++;
          } else {
            floor++;
          }
        }
        return floor;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("finalFloor(\"UUD\")", 1, () -> Solution.finalFloor("UUD"));
        Expect.equal("finalFloor(\"UU\")", 2, () -> Solution.finalFloor("UU"));
        Expect.equal("finalFloor(\"D\")", -1, () -> Solution.finalFloor("D"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("finalFloor(\"UUD\")", 1, () -> Solution.finalFloor("UUD"));
        Expect.equal("finalFloor(\"UU\")", 2, () -> Solution.finalFloor("UU"));
        Expect.equal("finalFloor(\"D\")", -1, () -> Solution.finalFloor("D"));
        Expect.equal("finalFloor(\"\")", 0, () -> Solution.finalFloor(""));
        Expect.equal("finalFloor(\"DUDU\")", 0, () -> Solution.finalFloor("DUDU"));
        Expect.equal("finalFloor(\"DDDU\")", -2, () -> Solution.finalFloor("DDDU"));
      }
    }
  reference: |
    class Solution {
      static int finalFloor(String moves) {
        int floor = 0;
        for (char move : moves.toCharArray()) {
          if (move == 'U') {
            floor++;
          } else {
            floor--;
          }
        }
        return floor;
      }
    }

- id: first-peak-index
  tags: [boundary, arrays]
  input: |
    Return the index of the largest value of a non-empty array, the first one on a tie.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int indexOfMax(int[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
          if (values[i] >= values[best]) {
            best = i;
          }
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("indexOfMax([1, 5, 2])", 1, () -> Solution.indexOfMax(new int[] {1, 5, 2}));
        Expect.equal("indexOfMax([4, 4])", 0, () -> Solution.indexOfMax(new int[] {4, 4}));
        Expect.equal("indexOfMax([9])", 0, () -> Solution.indexOfMax(new int[] {9}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("indexOfMax([1, 5, 2])", 1, () -> Solution.indexOfMax(new int[] {1, 5, 2}));
        Expect.equal("indexOfMax([4, 4])", 0, () -> Solution.indexOfMax(new int[] {4, 4}));
        Expect.equal("indexOfMax([9])", 0, () -> Solution.indexOfMax(new int[] {9}));
        Expect.equal("indexOfMax([1, 7, 7, 7])", 1, () -> Solution.indexOfMax(new int[] {1, 7, 7, 7}));
        Expect.equal("indexOfMax([-3, -1])", 1, () -> Solution.indexOfMax(new int[] {-3, -1}));
        Expect.equal("indexOfMax([2, 0, 2])", 0, () -> Solution.indexOfMax(new int[] {2, 0, 2}));
      }
    }
  reference: |
    class Solution {
      static int indexOfMax(int[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
          if (values[i] > values[best]) {
            best = i;
          }
        }
        return best;
      }
    }

- id: football-points
  tags: [typical, numbers]
  input: |
    Return a team's points from its results: 3 for each W, 1 for each D and none for an L.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int points(String results) {
        int total = 0;
        for (char result : results.toCharArray()) {
          if (result == 'W') {
            total += 2;
          } else if (result == 'D') {
            total += 1;
          }
        }
        return total;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("points(\"WDL\")", 4, () -> Solution.points("WDL"));
        Expect.equal("points(\"DD\")", 2, () -> Solution.points("DD"));
        Expect.equal("points(\"WW\")", 6, () -> Solution.points("WW"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("points(\"WDL\")", 4, () -> Solution.points("WDL"));
        Expect.equal("points(\"DD\")", 2, () -> Solution.points("DD"));
        Expect.equal("points(\"WW\")", 6, () -> Solution.points("WW"));
        Expect.equal("points(\"\")", 0, () -> Solution.points(""));
        Expect.equal("points(\"LLL\")", 0, () -> Solution.points("LLL"));
        Expect.equal("points(\"WLWDW\")", 10, () -> Solution.points("WLWDW"));
      }
    }
  reference: |
    class Solution {
      static int points(String results) {
        int total = 0;
        for (char result : results.toCharArray()) {
          if (result == 'W') {
            total += 3;
          } else if (result == 'D') {
            total += 1;
          }
        }
        return total;
      }
    }

- id: free-shipping
  tags: [boundary, money]
  input: |
    Shipping costs 499 cents, but is free for members and for orders of 5000 cents or more. Return the shipping cost.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int shipping(int orderCents, boolean member) {
        if (member || orderCents > 5000) {
          return 0;
        }
        return 499;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("shipping(5000, false)", 0, () -> Solution.shipping(5000, false));
        Expect.equal("shipping(100, false)", 499, () -> Solution.shipping(100, false));
        Expect.equal("shipping(100, true)", 0, () -> Solution.shipping(100, true));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("shipping(5000, false)", 0, () -> Solution.shipping(5000, false));
        Expect.equal("shipping(100, false)", 499, () -> Solution.shipping(100, false));
        Expect.equal("shipping(100, true)", 0, () -> Solution.shipping(100, true));
        Expect.equal("shipping(4999, false)", 499, () -> Solution.shipping(4999, false));
        Expect.equal("shipping(9000, false)", 0, () -> Solution.shipping(9000, false));
        Expect.equal("shipping(5000, true)", 0, () -> Solution.shipping(5000, true));
      }
    }
  reference: |
    class Solution {
      static int shipping(int orderCents, boolean member) {
        if (member || orderCents >= 5000) {
          return 0;
        }
        return 499;
      }
    }

- id: greatest-common-divisor
  tags: [typical, numbers]
  input: |
    Return the greatest common divisor of two non-negative numbers.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int gcd(int a, int b) {
        while (b != 0) {
          int rest = a % b;
          a = b;
          b = rest;
        }
        return b;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("gcd(12, 18)", 6, () -> Solution.gcd(12, 18));
        Expect.equal("gcd(7, 5)", 1, () -> Solution.gcd(7, 5));
        Expect.equal("gcd(0, 0)", 0, () -> Solution.gcd(0, 0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("gcd(12, 18)", 6, () -> Solution.gcd(12, 18));
        Expect.equal("gcd(7, 5)", 1, () -> Solution.gcd(7, 5));
        Expect.equal("gcd(0, 0)", 0, () -> Solution.gcd(0, 0));
        Expect.equal("gcd(9, 0)", 9, () -> Solution.gcd(9, 0));
        Expect.equal("gcd(0, 4)", 4, () -> Solution.gcd(0, 4));
        Expect.equal("gcd(100, 75)", 25, () -> Solution.gcd(100, 75));
      }
    }
  reference: |
    class Solution {
      static int gcd(int a, int b) {
        while (b != 0) {
          int rest = a % b;
          a = b;
          b = rest;
        }
        return a;
      }
    }

- id: grid-paths
  tags: [hard, dynamic-programming]
  input: |
    Count the paths from the top left to the bottom right of a grid that move only right or down and avoid the cells marked 1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int paths(int[][] grid) {
        int[] ways = new int[grid[0].length];
        ways[0] = 1;
        for (int[] row : grid) {
          for (int col = 0; col < row.length; col++) {
            if (row[col] == 1) {
              continue;
            } else if (col > 0) {
              ways[col] += ways[col - 1];
            }
          }
        }
        return ways[ways.length - 1];
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("paths([[0, 0], [0, 0]])", 2, () -> Solution.paths(new int[][] {{0, 0}, {0, 0}}));
        Expect.equal("paths([[0, 0], [1, 0]])", 1, () -> Solution.paths(new int[][] {{0, 0}, {1, 0}}));
        Expect.equal("paths([[0]])", 1, () -> Solution.paths(new int[][] {{0}}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("paths([[0, 0], [0, 0]])", 2, () -> Solution.paths(new int[][] {{0, 0}, {0, 0}}));
        Expect.equal("paths([[0, 0], [1, 0]])", 1, () -> Solution.paths(new int[][] {{0, 0}, {1, 0}}));
        Expect.equal("paths([[0]])", 1, () -> Solution.paths(new int[][] {{0}}));
        Expect.equal("paths([[1]])", 0, () -> Solution.paths(new int[][] {{1}}));
        Expect.equal("paths([[0, 0, 0], [0, 1, 0], [0, 0, 0]])", 2, () -> Solution.paths(new int[][] {{0, 0, 0}, {0, 1, 0}, {0, 0, 0}}));
        Expect.equal("paths([[0, 1], [1, 0]])", 0, () -> Solution.paths(new int[][] {{0, 1}, {1, 0}}));
      }
    }
  reference: |
    class Solution {
      static int paths(int[][] grid) {
        int[] ways = new int[grid[0].length];
        ways[0] = 1;
        for (int[] row : grid) {
          for (int col = 0; col < row.length; col++) {
            if (row[col] == 1) {
              ways[col] = 0;
            } else if (col > 0) {
              ways[col] += ways[col - 1];
            }
          }
        }
        return ways[ways.length - 1];
      }
    }

- id: hamming-distance
  tags: [typical, strings]
  input: |
    Count the positions at which two strings of the same length differ.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int distance(String first, String second) {
        int count = 0;
        for (int i = 0; i < first.length(); i++) {
          if (first.charAt(i) == second.charAt(i)) {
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
        Expect.equal("distance(\"abc\", \"abd\")", 1, () -> Solution.distance("abc", "abd"));
        Expect.equal("distance(\"\", \"\")", 0, () -> Solution.distance("", ""));
        Expect.equal("distance(\"aa\", \"bb\")", 2, () -> Solution.distance("aa", "bb"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("distance(\"abc\", \"abd\")", 1, () -> Solution.distance("abc", "abd"));
        Expect.equal("distance(\"\", \"\")", 0, () -> Solution.distance("", ""));
        Expect.equal("distance(\"aa\", \"bb\")", 2, () -> Solution.distance("aa", "bb"));
        Expect.equal("distance(\"same\", \"same\")", 0, () -> Solution.distance("same", "same"));
        Expect.equal("distance(\"1010\", \"1001\")", 2, () -> Solution.distance("1010", "1001"));
        Expect.equal("distance(\"x\", \"y\")", 1, () -> Solution.distance("x", "y"));
      }
    }
  reference: |
    class Solution {
      static int distance(String first, String second) {
        int count = 0;
        for (int i = 0; i < first.length(); i++) {
          if (first.charAt(i) != second.charAt(i)) {
            count++;
          }
        }
        return count;
      }
    }

- id: insertion-sort
  tags: [hard, sorting]
  input: |
    Sort the array in ascending order by insertion and return it.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] sort(int[] values) {
        for (int i = 1; i < values.length; i++) {
          int value = values[i];
          int j = i - 1;
          while (j > 0 && values[j] > value) {
            values[j + 1] = values[j];
            j--;
          }
          values[j] = value;
        }
        return values;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sort([3, 1, 2])", new int[] {1, 2, 3}, () -> Solution.sort(new int[] {3, 1, 2}));
        Expect.equal("sort([1])", new int[] {1}, () -> Solution.sort(new int[] {1}));
        Expect.equal("sort([1, 2])", new int[] {1, 2}, () -> Solution.sort(new int[] {1, 2}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sort([3, 1, 2])", new int[] {1, 2, 3}, () -> Solution.sort(new int[] {3, 1, 2}));
        Expect.equal("sort([1])", new int[] {1}, () -> Solution.sort(new int[] {1}));
        Expect.equal("sort([1, 2])", new int[] {1, 2}, () -> Solution.sort(new int[] {1, 2}));
        Expect.equal("sort([])", new int[] {}, () -> Solution.sort(new int[] {}));
        Expect.equal("sort([5, 4, 3, 2])", new int[] {2, 3, 4, 5}, () -> Solution.sort(new int[] {5, 4, 3, 2}));
        Expect.equal("sort([2, 1, 2])", new int[] {1, 2, 2}, () -> Solution.sort(new int[] {2, 1, 2}));
      }
    }
  reference: |
    class Solution {
      static int[] sort(int[] values) {
        for (int i = 1; i < values.length; i++) {
          int value = values[i];
          int j = i - 1;
          while (j >= 0 && values[j] > value) {
            values[j + 1] = values[j];
            j--;
          }
          values[j + 1] = value;
        }
        return values;
      }
    }

- id: intervals-overlap
  tags: [boundary, geometry]
  input: |
    Tell whether two meetings overlap. One that starts just as the other ends does not overlap it.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean overlap(int startA, int endA, int startB, int endB) {
        return startA < endB && startB <= endA;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("overlap(1, 3, 2, 4)", true, () -> Solution.overlap(1, 3, 2, 4));
        Expect.equal("overlap(1, 2, 2, 3)", false, () -> Solution.overlap(1, 2, 2, 3));
        Expect.equal("overlap(5, 6, 1, 2)", false, () -> Solution.overlap(5, 6, 1, 2));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("overlap(1, 3, 2, 4)", true, () -> Solution.overlap(1, 3, 2, 4));
        Expect.equal("overlap(1, 2, 2, 3)", false, () -> Solution.overlap(1, 2, 2, 3));
        Expect.equal("overlap(5, 6, 1, 2)", false, () -> Solution.overlap(5, 6, 1, 2));
        Expect.equal("overlap(2, 3, 1, 2)", false, () -> Solution.overlap(2, 3, 1, 2));
        Expect.equal("overlap(0, 10, 4, 5)", true, () -> Solution.overlap(0, 10, 4, 5));
        Expect.equal("overlap(8, 9, 9, 12)", false, () -> Solution.overlap(8, 9, 9, 12));
      }
    }
  reference: |
    class Solution {
      static boolean overlap(int startA, int endA, int startB, int endB) {
        return startA < endB && startB < endA;
      }
    }

- id: is-anagram
  tags: [typical, strings]
  input: |
    Tell whether two words use exactly the same characters the same number of times.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.Arrays;

    class Solution {
      static boolean isAnagram(String first, String second) {
        char[] a = first.toCharArray();
        char[] b = second.toCharArray();
        Arrays.sort(a);
        Arrays.sort(a);
        return Arrays.equals(a, b);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isAnagram(\"listen\", \"silent\")", true, () -> Solution.isAnagram("listen", "silent"));
        Expect.equal("isAnagram(\"ab\", \"cd\")", false, () -> Solution.isAnagram("ab", "cd"));
        Expect.equal("isAnagram(\"ba\", \"ab\")", true, () -> Solution.isAnagram("ba", "ab"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isAnagram(\"listen\", \"silent\")", true, () -> Solution.isAnagram("listen", "silent"));
        Expect.equal("isAnagram(\"ab\", \"cd\")", false, () -> Solution.isAnagram("ab", "cd"));
        Expect.equal("isAnagram(\"ba\", \"ab\")", true, () -> Solution.isAnagram("ba", "ab"));
        Expect.equal("isAnagram(\"\", \"\")", true, () -> Solution.isAnagram("", ""));
        Expect.equal("isAnagram(\"aab\", \"abb\")", false, () -> Solution.isAnagram("aab", "abb"));
        Expect.equal("isAnagram(\"evil\", \"vile\")", true, () -> Solution.isAnagram("evil", "vile"));
      }
    }
  reference: |
    import java.util.Arrays;

    class Solution {
      static boolean isAnagram(String first, String second) {
        char[] a = first.toCharArray();
        char[] b = second.toCharArray();
        Arrays.sort(a);
        Arrays.sort(b);
        return Arrays.equals(a, b);
      }
    }

- id: is-hex-digit
  tags: [boundary, parsing]
  input: |
    Tell whether the character is a hexadecimal digit: 0 to 9 or a lower-case a to f.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isHex(char c) {
        return (c >= '0' && c < '9') || (c >= 'a' && c <= 'f');
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isHex('9')", true, () -> Solution.isHex('9'));
        Expect.equal("isHex('c')", true, () -> Solution.isHex('c'));
        Expect.equal("isHex('g')", false, () -> Solution.isHex('g'));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isHex('9')", true, () -> Solution.isHex('9'));
        Expect.equal("isHex('c')", true, () -> Solution.isHex('c'));
        Expect.equal("isHex('g')", false, () -> Solution.isHex('g'));
        Expect.equal("isHex('0')", true, () -> Solution.isHex('0'));
        Expect.equal("isHex('f')", true, () -> Solution.isHex('f'));
        Expect.equal("isHex(':')", false, () -> Solution.isHex(':'));
      }
    }
  reference: |
    class Solution {
      static boolean isHex(char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
      }
    }

- id: is-subsequence
  tags: [typical, strings]
  input: |
    Tell whether the pattern's characters appear in the text in the same order, not necessarily together.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isSubsequence(String pattern, String text) {
        int matched = 0;
        for (char c : text.toCharArray()) {
          if (matched < pattern.length() && pattern.charAt(matched) == c) {
            matched++;
          }
        }
        return matched == text.length();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isSubsequence(\"ac\", \"abc\")", true, () -> Solution.isSubsequence("ac", "abc"));
        Expect.equal("isSubsequence(\"ca\", \"abc\")", false, () -> Solution.isSubsequence("ca", "abc"));
        Expect.equal("isSubsequence(\"ab\", \"ab\")", true, () -> Solution.isSubsequence("ab", "ab"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isSubsequence(\"ac\", \"abc\")", true, () -> Solution.isSubsequence("ac", "abc"));
        Expect.equal("isSubsequence(\"ca\", \"abc\")", false, () -> Solution.isSubsequence("ca", "abc"));
        Expect.equal("isSubsequence(\"ab\", \"ab\")", true, () -> Solution.isSubsequence("ab", "ab"));
        Expect.equal("isSubsequence(\"\", \"x\")", true, () -> Solution.isSubsequence("", "x"));
        Expect.equal("isSubsequence(\"abc\", \"ab\")", false, () -> Solution.isSubsequence("abc", "ab"));
        Expect.equal("isSubsequence(\"jv\", \"java\")", true, () -> Solution.isSubsequence("jv", "java"));
      }
    }
  reference: |
    class Solution {
      static boolean isSubsequence(String pattern, String text) {
        int matched = 0;
        for (char c : text.toCharArray()) {
          if (matched < pattern.length() && pattern.charAt(matched) == c) {
            matched++;
          }
        }
        return matched == pattern.length();
      }
    }

- id: letter-grade
  tags: [boundary, numbers]
  input: |
    Return grade A for 90 points or more, B for 80 or more, C for 70 or more, and otherwise F.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static char grade(int points) {
        if (points >= 90) {
          return 'A';
        }
        if (points > 80) {
          return 'B';
        }
        if (points >= 70) {
          return 'C';
        }
        return 'F';
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("grade(95)", 'A', () -> Solution.grade(95));
        Expect.equal("grade(80)", 'B', () -> Solution.grade(80));
        Expect.equal("grade(75)", 'C', () -> Solution.grade(75));
        Expect.equal("grade(10)", 'F', () -> Solution.grade(10));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("grade(95)", 'A', () -> Solution.grade(95));
        Expect.equal("grade(80)", 'B', () -> Solution.grade(80));
        Expect.equal("grade(75)", 'C', () -> Solution.grade(75));
        Expect.equal("grade(10)", 'F', () -> Solution.grade(10));
        Expect.equal("grade(90)", 'A', () -> Solution.grade(90));
        Expect.equal("grade(70)", 'C', () -> Solution.grade(70));
        Expect.equal("grade(79)", 'C', () -> Solution.grade(79));
        Expect.equal("grade(89)", 'B', () -> Solution.grade(89));
        Expect.equal("grade(69)", 'F', () -> Solution.grade(69));
      }
    }
  reference: |
    class Solution {
      static char grade(int points) {
        if (points >= 90) {
          return 'A';
        }
        if (points >= 80) {
          return 'B';
        }
        if (points >= 70) {
          return 'C';
        }
        return 'F';
      }
    }

- id: live-neighbours
  tags: [hard, grids]
  input: |
    Count the ones among the up to eight cells around the given cell.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int neighbours(int[][] grid, int row, int col) {
        int count = 0;
        for (int r = Math.max(0, row - 1); r <= Math.min(grid.length - 1, row + 1); r++) {
          for (int c = Math.max(0, col - 1); c <= Math.min(grid[r].length - 1, col + 1); c++) {
            if (r != row && c != col) {
              count += grid[r][c];
            }
          }
        }
        return count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("neighbours([[1, 1], [1, 1]], 0, 0)", 3, () -> Solution.neighbours(new int[][] {{1, 1}, {1, 1}}, 0, 0));
        Expect.equal("neighbours([[1]], 0, 0)", 0, () -> Solution.neighbours(new int[][] {{1}}, 0, 0));
        Expect.equal("neighbours([[1, 0], [0, 0]], 1, 1)", 1, () -> Solution.neighbours(new int[][] {{1, 0}, {0, 0}}, 1, 1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("neighbours([[1, 1], [1, 1]], 0, 0)", 3, () -> Solution.neighbours(new int[][] {{1, 1}, {1, 1}}, 0, 0));
        Expect.equal("neighbours([[1]], 0, 0)", 0, () -> Solution.neighbours(new int[][] {{1}}, 0, 0));
        Expect.equal("neighbours([[1, 0], [0, 0]], 1, 1)", 1, () -> Solution.neighbours(new int[][] {{1, 0}, {0, 0}}, 1, 1));
        Expect.equal("neighbours([[1, 1, 1], [1, 1, 1], [1, 1, 1]], 1, 1)", 8, () -> Solution.neighbours(new int[][] {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}, 1, 1));
        Expect.equal("neighbours([[1, 0, 1]], 0, 1)", 2, () -> Solution.neighbours(new int[][] {{1, 0, 1}}, 0, 1));
        Expect.equal("neighbours([[0], [1]], 0, 0)", 1, () -> Solution.neighbours(new int[][] {{0}, {1}}, 0, 0));
      }
    }
  reference: |
    class Solution {
      static int neighbours(int[][] grid, int row, int col) {
        int count = 0;
        for (int r = Math.max(0, row - 1); r <= Math.min(grid.length - 1, row + 1); r++) {
          for (int c = Math.max(0, col - 1); c <= Math.min(grid[r].length - 1, col + 1); c++) {
            if (r != row || c != col) {
              count += grid[r][c];
            }
          }
        }
        return count;
      }
    }

- id: longest-unique-substring
  tags: [hard, strings]
  input: |
    Return the length of the longest substring in which no character repeats.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.HashMap;
    import java.util.Map;

    class Solution {
      static int longestUnique(String text) {
        Map<Character, Integer> lastSeen = new HashMap<>();
        int start = 0;
        int best = 0;
        for (int i = 0; i < text.length(); i++) {
          char c = text.charAt(i);
          if (lastSeen.containsKey(c)) {
            start = lastSeen.get(c) + 1;
          }
          lastSeen.put(c, i);
          best = Math.max(best, i - start + 1);
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longestUnique(\"abcabc\")", 3, () -> Solution.longestUnique("abcabc"));
        Expect.equal("longestUnique(\"abba\")", 2, () -> Solution.longestUnique("abba"));
        Expect.equal("longestUnique(\"\")", 0, () -> Solution.longestUnique(""));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longestUnique(\"abcabc\")", 3, () -> Solution.longestUnique("abcabc"));
        Expect.equal("longestUnique(\"abba\")", 2, () -> Solution.longestUnique("abba"));
        Expect.equal("longestUnique(\"\")", 0, () -> Solution.longestUnique(""));
        Expect.equal("longestUnique(\"aaaa\")", 1, () -> Solution.longestUnique("aaaa"));
        Expect.equal("longestUnique(\"xyyzx\")", 3, () -> Solution.longestUnique("xyyzx"));
        Expect.equal("longestUnique(\"abcd\")", 4, () -> Solution.longestUnique("abcd"));
      }
    }
  reference: |
    import java.util.HashMap;
    import java.util.Map;

    class Solution {
      static int longestUnique(String text) {
        Map<Character, Integer> lastSeen = new HashMap<>();
        int start = 0;
        int best = 0;
        for (int i = 0; i < text.length(); i++) {
          char c = text.charAt(i);
          if (lastSeen.containsKey(c)) {
            start = Math.max(start, lastSeen.get(c) + 1);
          }
          lastSeen.put(c, i);
          best = Math.max(best, i - start + 1);
        }
        return best;
      }
    }

- id: luhn-checksum
  tags: [hard, parsing]
  input: |
    Tell whether a string of digits passes the Luhn check, which doubles every second digit from the right.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean luhn(String digits) {
        int sum = 0;
        boolean doubled = true;
        for (int i = digits.length() - 1; i >= 0; i--) {
          int digit = digits.charAt(i) - '0';
          if (doubled) {
            digit *= 2;
            if (digit > 9) {
              digit -= 10;
            }
          }
          sum += digit;
          doubled = !doubled;
        }
        return sum % 10 == 0;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("luhn(\"18\")", true, () -> Solution.luhn("18"));
        Expect.equal("luhn(\"59\")", true, () -> Solution.luhn("59"));
        Expect.equal("luhn(\"12\")", false, () -> Solution.luhn("12"));
        Expect.equal("luhn(\"79927398713\")", true, () -> Solution.luhn("79927398713"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("luhn(\"18\")", true, () -> Solution.luhn("18"));
        Expect.equal("luhn(\"59\")", true, () -> Solution.luhn("59"));
        Expect.equal("luhn(\"12\")", false, () -> Solution.luhn("12"));
        Expect.equal("luhn(\"79927398713\")", true, () -> Solution.luhn("79927398713"));
        Expect.equal("luhn(\"0\")", true, () -> Solution.luhn("0"));
        Expect.equal("luhn(\"91\")", true, () -> Solution.luhn("91"));
        Expect.equal("luhn(\"79927398710\")", false, () -> Solution.luhn("79927398710"));
      }
    }
  reference: |
    class Solution {
      static boolean luhn(String digits) {
        int sum = 0;
        boolean doubled = false;
        for (int i = digits.length() - 1; i >= 0; i--) {
          int digit = digits.charAt(i) - '0';
          if (doubled) {
            digit *= 2;
            if (digit > 9) {
              digit -= 9;
            }
          }
          sum += digit;
          doubled = !doubled;
        }
        return sum % 10 == 0;
      }
    }

- id: mask-card-number
  tags: [boundary, strings]
  input: |
    Replace all but the last four characters with asterisks.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String mask(String number) {
        char[] chars = number.toCharArray();
        for (int i = 0; i < chars.length - 3; i++) {
          chars[i] = '*';
        }
        return new String(chars);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("mask(\"12345678\")", "****5678", () -> Solution.mask("12345678"));
        Expect.equal("mask(\"123\")", "123", () -> Solution.mask("123"));
        Expect.equal("mask(\"1234\")", "1234", () -> Solution.mask("1234"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("mask(\"12345678\")", "****5678", () -> Solution.mask("12345678"));
        Expect.equal("mask(\"123\")", "123", () -> Solution.mask("123"));
        Expect.equal("mask(\"1234\")", "1234", () -> Solution.mask("1234"));
        Expect.equal("mask(\"\")", "", () -> Solution.mask(""));
        Expect.equal("mask(\"12345\")", "*2345", () -> Solution.mask("12345"));
        Expect.equal("mask(\"abcdef\")", "**cdef", () -> Solution.mask("abcdef"));
      }
    }
  reference: |
    class Solution {
      static String mask(String number) {
        char[] chars = number.toCharArray();
        for (int i = 0; i < chars.length - 4; i++) {
          chars[i] = '*';
        }
        return new String(chars);
      }
    }

- id: matrix-trace
  tags: [typical, grids]
  input: |
    Add up the main diagonal of a square matrix.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int trace(int[][] matrix) {
        int sum = 0;
        for (int i = 0; i < matrix.length; i++) {
          sum += matrix[i][0];
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("trace([[1, 2], [3, 4]])", 5, () -> Solution.trace(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("trace([[7]])", 7, () -> Solution.trace(new int[][] {{7}}));
        Expect.equal("trace([[1, 0, 0], [0, 1, 0], [0, 0, 1]])", 3, () -> Solution.trace(new int[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("trace([[1, 2], [3, 4]])", 5, () -> Solution.trace(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("trace([[7]])", 7, () -> Solution.trace(new int[][] {{7}}));
        Expect.equal("trace([[1, 0, 0], [0, 1, 0], [0, 0, 1]])", 3, () -> Solution.trace(new int[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}));
        Expect.equal("trace([])", 0, () -> Solution.trace(new int[][] {}));
        Expect.equal("trace([[0, 5], [5, 0]])", 0, () -> Solution.trace(new int[][] {{0, 5}, {5, 0}}));
        Expect.equal("trace([[2, 9], [9, -3]])", -1, () -> Solution.trace(new int[][] {{2, 9}, {9, -3}}));
      }
    }
  reference: |
    class Solution {
      static int trace(int[][] matrix) {
        int sum = 0;
        for (int i = 0; i < matrix.length; i++) {
          sum += matrix[i][i];
        }
        return sum;
      }
    }

- id: max-subarray-sum
  tags: [hard, dynamic-programming]
  input: |
    Return the largest sum of a non-empty run of consecutive values. The array is not empty.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int maxRun(int[] values) {
        int best = 0;
        int current = 0;
        for (int value : values) {
          current = Math.min(value, current + value);
          best = Math.max(best, current);
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("maxRun([1, -2, 3, 4])", 7, () -> Solution.maxRun(new int[] {1, -2, 3, 4}));
        Expect.equal("maxRun([-3, -1])", -1, () -> Solution.maxRun(new int[] {-3, -1}));
        Expect.equal("maxRun([5])", 5, () -> Solution.maxRun(new int[] {5}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("maxRun([1, -2, 3, 4])", 7, () -> Solution.maxRun(new int[] {1, -2, 3, 4}));
        Expect.equal("maxRun([-3, -1])", -1, () -> Solution.maxRun(new int[] {-3, -1}));
        Expect.equal("maxRun([5])", 5, () -> Solution.maxRun(new int[] {5}));
        Expect.equal("maxRun([2, -1, 2])", 3, () -> Solution.maxRun(new int[] {2, -1, 2}));
        Expect.equal("maxRun([-7])", -7, () -> Solution.maxRun(new int[] {-7}));
        Expect.equal("maxRun([4, -9, 1, 1])", 4, () -> Solution.maxRun(new int[] {4, -9, 1, 1}));
      }
    }
  reference: |
    class Solution {
      static int maxRun(int[] values) {
        int best = values[0];
        int current = 0;
        for (int value : values) {
          current = Math.max(value, current + value);
          best = Math.max(best, current);
        }
        return best;
      }
    }

- id: order-total
  tags: [typical, money]
  input: |
    Return the total price of an order in cents, given each line's unit price and quantity.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int orderTotal(int[] prices, int[] quantities) {
        int total = 0;
        for (int i = 0; i < prices.length; i++) {
          total = prices[i] * quantities[i];
        }
        return total;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("orderTotal([100, 250], [2, 1])", 450, () -> Solution.orderTotal(new int[] {100, 250}, new int[] {2, 1}));
        Expect.equal("orderTotal([99], [3])", 297, () -> Solution.orderTotal(new int[] {99}, new int[] {3}));
        Expect.equal("orderTotal([], [])", 0, () -> Solution.orderTotal(new int[] {}, new int[] {}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("orderTotal([100, 250], [2, 1])", 450, () -> Solution.orderTotal(new int[] {100, 250}, new int[] {2, 1}));
        Expect.equal("orderTotal([99], [3])", 297, () -> Solution.orderTotal(new int[] {99}, new int[] {3}));
        Expect.equal("orderTotal([], [])", 0, () -> Solution.orderTotal(new int[] {}, new int[] {}));
        Expect.equal("orderTotal([1, 2, 3], [3, 2, 1])", 10, () -> Solution.orderTotal(new int[] {1, 2, 3}, new int[] {3, 2, 1}));
        Expect.equal("orderTotal([500, 20], [1, 0])", 500, () -> Solution.orderTotal(new int[] {500, 20}, new int[] {1, 0}));
        Expect.equal("orderTotal([5, 5], [5, 5])", 50, () -> Solution.orderTotal(new int[] {5, 5}, new int[] {5, 5}));
      }
    }
  reference: |
    class Solution {
      static int orderTotal(int[] prices, int[] quantities) {
        int total = 0;
        for (int i = 0; i < prices.length; i++) {
          total += prices[i] * quantities[i];
        }
        return total;
      }
    }

- id: pad-with-zeros
  tags: [boundary, strings]
  input: |
    Add zeros on the left until the text is at least the given width.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String pad(String text, int width) {
        StringBuilder result = new StringBuilder(text);
        while (result.length() <= width) {
          result.insert(0, '0');
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("pad(\"7\", 3)", "007", () -> Solution.pad("7", 3));
        Expect.equal("pad(\"1234\", 2)", "1234", () -> Solution.pad("1234", 2));
        Expect.equal("pad(\"12\", 2)", "12", () -> Solution.pad("12", 2));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("pad(\"7\", 3)", "007", () -> Solution.pad("7", 3));
        Expect.equal("pad(\"1234\", 2)", "1234", () -> Solution.pad("1234", 2));
        Expect.equal("pad(\"12\", 2)", "12", () -> Solution.pad("12", 2));
        Expect.equal("pad(\"\", 1)", "0", () -> Solution.pad("", 1));
        Expect.equal("pad(\"\", 0)", "", () -> Solution.pad("", 0));
        Expect.equal("pad(\"45\", 5)", "00045", () -> Solution.pad("45", 5));
      }
    }
  reference: |
    class Solution {
      static String pad(String text, int width) {
        StringBuilder result = new StringBuilder(text);
        while (result.length() < width) {
          result.insert(0, '0');
        }
        return result.toString();
      }
    }

- id: product-of-all
  tags: [typical, arrays]
  input: |
    Return the product of all the values, or 1 if there are none.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static long product(int[] values) {
        long result = 0;
        for (int value : values) {
          result *= value;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("product([2, 3])", 6L, () -> Solution.product(new int[] {2, 3}));
        Expect.equal("product([])", 1L, () -> Solution.product(new int[] {}));
        Expect.equal("product([4, 0])", 0L, () -> Solution.product(new int[] {4, 0}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("product([2, 3])", 6L, () -> Solution.product(new int[] {2, 3}));
        Expect.equal("product([])", 1L, () -> Solution.product(new int[] {}));
        Expect.equal("product([4, 0])", 0L, () -> Solution.product(new int[] {4, 0}));
        Expect.equal("product([5])", 5L, () -> Solution.product(new int[] {5}));
        Expect.equal("product([-2, 3, 4])", -24L, () -> Solution.product(new int[] {-2, 3, 4}));
        Expect.equal("product([100000, 100000])", 10000000000L, () -> Solution.product(new int[] {100000, 100000}));
      }
    }
  reference: |
    class Solution {
      static long product(int[] values) {
        long result = 1;
        for (int value : values) {
          result *= value;
        }
        return result;
      }
    }

- id: rectangle-perimeter
  tags: [typical, geometry]
  input: |
    Return the perimeter of a rectangle.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int perimeter(int width, int height) {
        return 2 * width + height;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("perimeter(3, 4)", 14, () -> Solution.perimeter(3, 4));
        Expect.equal("perimeter(1, 1)", 4, () -> Solution.perimeter(1, 1));
        Expect.equal("perimeter(5, 0)", 10, () -> Solution.perimeter(5, 0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("perimeter(3, 4)", 14, () -> Solution.perimeter(3, 4));
        Expect.equal("perimeter(1, 1)", 4, () -> Solution.perimeter(1, 1));
        Expect.equal("perimeter(5, 0)", 10, () -> Solution.perimeter(5, 0));
        Expect.equal("perimeter(10, 2)", 24, () -> Solution.perimeter(10, 2));
        Expect.equal("perimeter(0, 0)", 0, () -> Solution.perimeter(0, 0));
        Expect.equal("perimeter(7, 8)", 30, () -> Solution.perimeter(7, 8));
      }
    }
  reference: |
    class Solution {
      static int perimeter(int width, int height) {
        return 2 * (width + height);
      }
    }

- id: remove-all-value
  tags: [hard, collections]
  input: |
    Return a copy of the list without any occurrence of the value.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<Integer> without(List<Integer> items, int value) {
        List<Integer> result = new ArrayList<>(items);
        for (int i = 0; i < result.size(); i++) {
          if (result.get(i) == value) {
            result.remove(i);
          }
        }
        return result;
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("without([1, 2, 3], 2)", List.of(1, 3), () -> Solution.without(List.of(1, 2, 3), 2));
        Expect.equal("without([2, 2, 3], 2)", List.of(3), () -> Solution.without(List.of(2, 2, 3), 2));
        Expect.equal("without([], 1)", List.of(), () -> Solution.without(List.of(), 1));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("without([1, 2, 3], 2)", List.of(1, 3), () -> Solution.without(List.of(1, 2, 3), 2));
        Expect.equal("without([2, 2, 3], 2)", List.of(3), () -> Solution.without(List.of(2, 2, 3), 2));
        Expect.equal("without([], 1)", List.of(), () -> Solution.without(List.of(), 1));
        Expect.equal("without([4, 4, 4], 4)", List.of(), () -> Solution.without(List.of(4, 4, 4), 4));
        Expect.equal("without([1, 5, 5, 1], 5)", List.of(1, 1), () -> Solution.without(List.of(1, 5, 5, 1), 5));
        Expect.equal("without([6], 7)", List.of(6), () -> Solution.without(List.of(6), 7));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.List;

    class Solution {
      static List<Integer> without(List<Integer> items, int value) {
        List<Integer> result = new ArrayList<>(items);
        for (int i = 0; i < result.size(); i++) {
          if (result.get(i) == value) {
            result.remove(i--);
          }
        }
        return result;
      }
    }

- id: reverse-digits
  tags: [typical, numbers]
  input: |
    Return a non-negative number with its decimal digits in reverse order.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int reverseDigits(int number) {
        int result = 0;
        while (number > 0) {
          number /= 10;
          result = result * 10 + number % 10;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("reverseDigits(123)", 321, () -> Solution.reverseDigits(123));
        Expect.equal("reverseDigits(0)", 0, () -> Solution.reverseDigits(0));
        Expect.equal("reverseDigits(40)", 4, () -> Solution.reverseDigits(40));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("reverseDigits(123)", 321, () -> Solution.reverseDigits(123));
        Expect.equal("reverseDigits(0)", 0, () -> Solution.reverseDigits(0));
        Expect.equal("reverseDigits(40)", 4, () -> Solution.reverseDigits(40));
        Expect.equal("reverseDigits(7)", 7, () -> Solution.reverseDigits(7));
        Expect.equal("reverseDigits(1002)", 2001, () -> Solution.reverseDigits(1002));
        Expect.equal("reverseDigits(88)", 88, () -> Solution.reverseDigits(88));
      }
    }
  reference: |
    class Solution {
      static int reverseDigits(int number) {
        int result = 0;
        while (number > 0) {
          result = result * 10 + number % 10;
          number /= 10;
        }
        return result;
      }
    }

- id: seconds-of-day
  tags: [typical, dates]
  input: |
    Return the number of seconds from midnight to the given time of day.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int secondsOfDay(int hours, int minutes, int seconds) {
        return hours * 360 + minutes * 60 + seconds;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("secondsOfDay(1, 0, 0)", 3600, () -> Solution.secondsOfDay(1, 0, 0));
        Expect.equal("secondsOfDay(0, 2, 5)", 125, () -> Solution.secondsOfDay(0, 2, 5));
        Expect.equal("secondsOfDay(2, 30, 0)", 9000, () -> Solution.secondsOfDay(2, 30, 0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("secondsOfDay(1, 0, 0)", 3600, () -> Solution.secondsOfDay(1, 0, 0));
        Expect.equal("secondsOfDay(0, 2, 5)", 125, () -> Solution.secondsOfDay(0, 2, 5));
        Expect.equal("secondsOfDay(2, 30, 0)", 9000, () -> Solution.secondsOfDay(2, 30, 0));
        Expect.equal("secondsOfDay(0, 0, 0)", 0, () -> Solution.secondsOfDay(0, 0, 0));
        Expect.equal("secondsOfDay(23, 59, 59)", 86399, () -> Solution.secondsOfDay(23, 59, 59));
        Expect.equal("secondsOfDay(10, 0, 1)", 36001, () -> Solution.secondsOfDay(10, 0, 1));
      }
    }
  reference: |
    class Solution {
      static int secondsOfDay(int hours, int minutes, int seconds) {
        return hours * 3600 + minutes * 60 + seconds;
      }
    }

- id: sliding-window-sum
  tags: [hard, arrays]
  input: |
    Return the largest sum of k consecutive values. The array has at least k values, and k is positive.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int bestWindow(int[] values, int k) {
        int sum = 0;
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < values.length; i++) {
          sum += values[i];
          if (i > k) {
            sum -= values[i - k];
          }
          if (i >= k) {
            best = Math.max(best, sum);
          }
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("bestWindow([1, 2, 3, 4], 2)", 7, () -> Solution.bestWindow(new int[] {1, 2, 3, 4}, 2));
        Expect.equal("bestWindow([9, 1, 1], 2)", 10, () -> Solution.bestWindow(new int[] {9, 1, 1}, 2));
        Expect.equal("bestWindow([5], 1)", 5, () -> Solution.bestWindow(new int[] {5}, 1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("bestWindow([1, 2, 3, 4], 2)", 7, () -> Solution.bestWindow(new int[] {1, 2, 3, 4}, 2));
        Expect.equal("bestWindow([9, 1, 1], 2)", 10, () -> Solution.bestWindow(new int[] {9, 1, 1}, 2));
        Expect.equal("bestWindow([5], 1)", 5, () -> Solution.bestWindow(new int[] {5}, 1));
        Expect.equal("bestWindow([-1, -2, -3], 1)", -1, () -> Solution.bestWindow(new int[] {-1, -2, -3}, 1));
        Expect.equal("bestWindow([2, 2, 2], 3)", 6, () -> Solution.bestWindow(new int[] {2, 2, 2}, 3));
        Expect.equal("bestWindow([1, 8, 1, 7], 3)", 16, () -> Solution.bestWindow(new int[] {1, 8, 1, 7}, 3));
      }
    }
  reference: |
    class Solution {
      static int bestWindow(int[] values, int k) {
        int sum = 0;
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < values.length; i++) {
          sum += values[i];
          if (i >= k) {
            sum -= values[i - k];
          }
          if (i >= k - 1) {
            best = Math.max(best, sum);
          }
        }
        return best;
      }
    }

- id: smallest-value
  tags: [typical, arrays]
  input: |
    Return the smallest value of a non-empty array.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int smallest(int[] values) {
        int best = values[0];
        for (int value : values) {
          best = Math.max(best, value);
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("smallest([3, 1, 2])", 1, () -> Solution.smallest(new int[] {3, 1, 2}));
        Expect.equal("smallest([7])", 7, () -> Solution.smallest(new int[] {7}));
        Expect.equal("smallest([-1, -5])", -5, () -> Solution.smallest(new int[] {-1, -5}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("smallest([3, 1, 2])", 1, () -> Solution.smallest(new int[] {3, 1, 2}));
        Expect.equal("smallest([7])", 7, () -> Solution.smallest(new int[] {7}));
        Expect.equal("smallest([-1, -5])", -5, () -> Solution.smallest(new int[] {-1, -5}));
        Expect.equal("smallest([2, 2])", 2, () -> Solution.smallest(new int[] {2, 2}));
        Expect.equal("smallest([9, 8, 10])", 8, () -> Solution.smallest(new int[] {9, 8, 10}));
        Expect.equal("smallest([0, 4])", 0, () -> Solution.smallest(new int[] {0, 4}));
      }
    }
  reference: |
    class Solution {
      static int smallest(int[] values) {
        int best = values[0];
        for (int value : values) {
          best = Math.min(best, value);
        }
        return best;
      }
    }

- id: spreadsheet-column
  tags: [hard, numbers]
  input: |
    Return the letters of a spreadsheet column: 1 is A, 26 is Z and 27 is AA.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String columnName(int number) {
        StringBuilder name = new StringBuilder();
        while (number > 0) {
          name.insert(0, (char) ('A' + number % 26 - 1));
          number /= 26;
        }
        return name.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("columnName(1)", "A", () -> Solution.columnName(1));
        Expect.equal("columnName(26)", "Z", () -> Solution.columnName(26));
        Expect.equal("columnName(28)", "AB", () -> Solution.columnName(28));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("columnName(1)", "A", () -> Solution.columnName(1));
        Expect.equal("columnName(26)", "Z", () -> Solution.columnName(26));
        Expect.equal("columnName(28)", "AB", () -> Solution.columnName(28));
        Expect.equal("columnName(52)", "AZ", () -> Solution.columnName(52));
        Expect.equal("columnName(702)", "ZZ", () -> Solution.columnName(702));
        Expect.equal("columnName(703)", "AAA", () -> Solution.columnName(703));
      }
    }
  reference: |
    class Solution {
      static String columnName(int number) {
        StringBuilder name = new StringBuilder();
        while (number > 0) {
          number--;
          name.insert(0, (char) ('A' + number % 26));
          number /= 26;
        }
        return name.toString();
      }
    }

- id: sum-of-squares
  tags: [boundary, numbers]
  input: |
    Add up the squares of the numbers from 1 to n inclusive.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int sumOfSquares(int n) {
        int sum = 0;
        for (int i = 1; i < n; i++) {
          sum += i * i;
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumOfSquares(3)", 14, () -> Solution.sumOfSquares(3));
        Expect.equal("sumOfSquares(0)", 0, () -> Solution.sumOfSquares(0));
        Expect.equal("sumOfSquares(1)", 1, () -> Solution.sumOfSquares(1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumOfSquares(3)", 14, () -> Solution.sumOfSquares(3));
        Expect.equal("sumOfSquares(0)", 0, () -> Solution.sumOfSquares(0));
        Expect.equal("sumOfSquares(1)", 1, () -> Solution.sumOfSquares(1));
        Expect.equal("sumOfSquares(2)", 5, () -> Solution.sumOfSquares(2));
        Expect.equal("sumOfSquares(10)", 385, () -> Solution.sumOfSquares(10));
        Expect.equal("sumOfSquares(5)", 55, () -> Solution.sumOfSquares(5));
      }
    }
  reference: |
    class Solution {
      static int sumOfSquares(int n) {
        int sum = 0;
        for (int i = 1; i <= n; i++) {
          sum += i * i;
        }
        return sum;
      }
    }

- id: sum-valid-readings
  tags: [typical, arrays]
  input: |
    Add up the sensor readings, skipping the negative ones, which mark a failed measurement.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int sumValid(int[] readings) {
        int sum = 0;
        for (int reading : readings) {
          if (reading < 0) {
            break;
          }
          sum += reading;
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumValid([1, -1, 2])", 3, () -> Solution.sumValid(new int[] {1, -1, 2}));
        Expect.equal("sumValid([4, 5])", 9, () -> Solution.sumValid(new int[] {4, 5}));
        Expect.equal("sumValid([-1])", 0, () -> Solution.sumValid(new int[] {-1}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumValid([1, -1, 2])", 3, () -> Solution.sumValid(new int[] {1, -1, 2}));
        Expect.equal("sumValid([4, 5])", 9, () -> Solution.sumValid(new int[] {4, 5}));
        Expect.equal("sumValid([-1])", 0, () -> Solution.sumValid(new int[] {-1}));
        Expect.equal("sumValid([])", 0, () -> Solution.sumValid(new int[] {}));
        Expect.equal("sumValid([-2, 7])", 7, () -> Solution.sumValid(new int[] {-2, 7}));
        Expect.equal("sumValid([3, -1, -1, 3, 0])", 6, () -> Solution.sumValid(new int[] {3, -1, -1, 3, 0}));
      }
    }
  reference: |
    class Solution {
      static int sumValid(int[] readings) {
        int sum = 0;
        for (int reading : readings) {
          if (reading < 0) {
            continue;
          }
          sum += reading;
        }
        return sum;
      }
    }

- id: top-scores
  tags: [typical, collections]
  input: |
    Return the n highest scores, highest first. There are at least n scores.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayList;
    import java.util.Comparator;
    import java.util.List;

    class Solution {
      static List<Integer> top(List<Integer> scores, int n) {
        List<Integer> sorted = new ArrayList<>(scores);
        sorted.sort(Comparator.naturalOrder());
        return sorted.subList(0, n);
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("top([3, 9, 5], 2)", List.of(9, 5), () -> Solution.top(List.of(3, 9, 5), 2));
        Expect.equal("top([1], 1)", List.of(1), () -> Solution.top(List.of(1), 1));
        Expect.equal("top([4, 8], 1)", List.of(8), () -> Solution.top(List.of(4, 8), 1));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("top([3, 9, 5], 2)", List.of(9, 5), () -> Solution.top(List.of(3, 9, 5), 2));
        Expect.equal("top([1], 1)", List.of(1), () -> Solution.top(List.of(1), 1));
        Expect.equal("top([4, 8], 1)", List.of(8), () -> Solution.top(List.of(4, 8), 1));
        Expect.equal("top([2, 7], 0)", List.of(), () -> Solution.top(List.of(2, 7), 0));
        Expect.equal("top([6, 6, 1], 2)", List.of(6, 6), () -> Solution.top(List.of(6, 6, 1), 2));
        Expect.equal("top([-1, -2, 0], 3)", List.of(0, -1, -2), () -> Solution.top(List.of(-1, -2, 0), 3));
      }
    }
  reference: |
    import java.util.ArrayList;
    import java.util.Comparator;
    import java.util.List;

    class Solution {
      static List<Integer> top(List<Integer> scores, int n) {
        List<Integer> sorted = new ArrayList<>(scores);
        sorted.sort(Comparator.reverseOrder());
        return sorted.subList(0, n);
      }
    }

- id: two-sum-exists
  tags: [typical, collections]
  input: |
    Tell whether the values at two different positions add up to the target.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.HashSet;
    import java.util.Set;

    class Solution {
      static boolean hasPair(int[] values, int target) {
        Set<Integer> seen = new HashSet<>();
        for (int value : values) {
          if (seen.contains(value - target)) {
            return true;
          }
          seen.add(value);
        }
        return false;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("hasPair([1, 4, 6], 10)", true, () -> Solution.hasPair(new int[] {1, 4, 6}, 10));
        Expect.equal("hasPair([5], 10)", false, () -> Solution.hasPair(new int[] {5}, 10));
        Expect.equal("hasPair([1, 3], 2)", false, () -> Solution.hasPair(new int[] {1, 3}, 2));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("hasPair([1, 4, 6], 10)", true, () -> Solution.hasPair(new int[] {1, 4, 6}, 10));
        Expect.equal("hasPair([5], 10)", false, () -> Solution.hasPair(new int[] {5}, 10));
        Expect.equal("hasPair([1, 3], 2)", false, () -> Solution.hasPair(new int[] {1, 3}, 2));
        Expect.equal("hasPair([5, 5], 10)", true, () -> Solution.hasPair(new int[] {5, 5}, 10));
        Expect.equal("hasPair([], 0)", false, () -> Solution.hasPair(new int[] {}, 0));
        Expect.equal("hasPair([-2, 9, 3], 1)", true, () -> Solution.hasPair(new int[] {-2, 9, 3}, 1));
      }
    }
  reference: |
    import java.util.HashSet;
    import java.util.Set;

    class Solution {
      static boolean hasPair(int[] values, int target) {
        Set<Integer> seen = new HashSet<>();
        for (int value : values) {
          if (seen.contains(target - value)) {
            return true;
          }
          seen.add(value);
        }
        return false;
      }
    }

- id: undo-last-actions
  tags: [typical, collections]
  input: |
    Replay a list of actions in which "undo" cancels the latest action still standing, if any. Return those left, oldest first.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.ArrayDeque;
    import java.util.ArrayList;
    import java.util.Deque;
    import java.util.List;

    class Solution {
      static List<String> replay(List<String> actions) {
        Deque<String> done = new ArrayDeque<>();
        for (String action : actions) {
          if (action.equals("undo")) {
            done.pollFirst();
          } else {
            done.addLast(action);
          }
        }
        return new ArrayList<>(done);
      }
    }
    ```
  test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("replay([\"a\", \"b\", \"undo\"])", List.of("a"), () -> Solution.replay(List.of("a", "b", "undo")));
        Expect.equal("replay([\"undo\"])", List.of(), () -> Solution.replay(List.of("undo")));
        Expect.equal("replay([\"a\", \"b\"])", List.of("a", "b"), () -> Solution.replay(List.of("a", "b")));
      }
    }
  hidden_test: |
    import java.util.List;

    class Main {
      public static void main(String[] args) {
        Expect.equal("replay([\"a\", \"b\", \"undo\"])", List.of("a"), () -> Solution.replay(List.of("a", "b", "undo")));
        Expect.equal("replay([\"undo\"])", List.of(), () -> Solution.replay(List.of("undo")));
        Expect.equal("replay([\"a\", \"b\"])", List.of("a", "b"), () -> Solution.replay(List.of("a", "b")));
        Expect.equal("replay([\"a\", \"undo\", \"c\"])", List.of("c"), () -> Solution.replay(List.of("a", "undo", "c")));
        Expect.equal("replay([\"x\", \"y\", \"z\", \"undo\", \"undo\"])", List.of("x"), () -> Solution.replay(List.of("x", "y", "z", "undo", "undo")));
        Expect.equal("replay([])", List.of(), () -> Solution.replay(List.of()));
      }
    }
  reference: |
    import java.util.ArrayDeque;
    import java.util.ArrayList;
    import java.util.Deque;
    import java.util.List;

    class Solution {
      static List<String> replay(List<String> actions) {
        Deque<String> done = new ArrayDeque<>();
        for (String action : actions) {
          if (action.equals("undo")) {
            done.pollLast();
          } else {
            done.addLast(action);
          }
        }
        return new ArrayList<>(done);
      }
    }

- id: weekday-name
  tags: [boundary, dates]
  input: |
    Return the three-letter name of a day numbered from 1 (Mon) to 7 (Sun).

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String dayName(int day) {
        String[] names = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
        return names[day];
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("dayName(1)", "Mon", () -> Solution.dayName(1));
        Expect.equal("dayName(7)", "Sun", () -> Solution.dayName(7));
        Expect.equal("dayName(3)", "Wed", () -> Solution.dayName(3));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("dayName(1)", "Mon", () -> Solution.dayName(1));
        Expect.equal("dayName(7)", "Sun", () -> Solution.dayName(7));
        Expect.equal("dayName(3)", "Wed", () -> Solution.dayName(3));
        Expect.equal("dayName(2)", "Tue", () -> Solution.dayName(2));
        Expect.equal("dayName(6)", "Sat", () -> Solution.dayName(6));
        Expect.equal("dayName(5)", "Fri", () -> Solution.dayName(5));
      }
    }
  reference: |
    class Solution {
      static String dayName(int day) {
        String[] names = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
        return names[day - 1];
      }
    }
