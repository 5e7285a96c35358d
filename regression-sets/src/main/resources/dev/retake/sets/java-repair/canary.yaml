# Java repair tasks, canary set. Held out for the gate: never tune on these.
# The tasks, their tests and their reference fixes are model-written.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: account-balance
  tags: [typical, money]
  input: |
    Return the balance after all the deposits and withdrawals.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int balance(int opening, int[] deposits, int[] withdrawals) {
        int total = opening;
        for (int amount : deposits) {
          total += amount;
        }
        for (int amount : withdrawals) {
          total += amount;
        }
        return total;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("balance(100, [50], [30])", 120, () -> Solution.balance(100, new int[] {50}, new int[] {30}));
        Expect.equal("balance(0, [5, 5], [])", 10, () -> Solution.balance(0, new int[] {5, 5}, new int[] {}));
        Expect.equal("balance(10, [], [20])", -10, () -> Solution.balance(10, new int[] {}, new int[] {20}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("balance(100, [50], [30])", 120, () -> Solution.balance(100, new int[] {50}, new int[] {30}));
        Expect.equal("balance(0, [5, 5], [])", 10, () -> Solution.balance(0, new int[] {5, 5}, new int[] {}));
        Expect.equal("balance(10, [], [20])", -10, () -> Solution.balance(10, new int[] {}, new int[] {20}));
        Expect.equal("balance(7, [], [])", 7, () -> Solution.balance(7, new int[] {}, new int[] {}));
        Expect.equal("balance(0, [1], [1])", 0, () -> Solution.balance(0, new int[] {1}, new int[] {1}));
        Expect.equal("balance(500, [10, 20], [100, 200])", 230, () -> Solution.balance(500, new int[] {10, 20}, new int[] {100, 200}));
      }
    }
  reference: |
    class Solution {
      static int balance(int opening, int[] deposits, int[] withdrawals) {
        int total = opening;
        for (int amount : deposits) {
          total += amount;
        }
        for (int amount : withdrawals) {
          total -= amount;
        }
        return total;
      }
    }

- id: binomial-coefficient
  tags: [hard, numbers]
  input: |
    Return the number of ways to choose k things from n, for k from 0 to n.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static long choose(int n, int k) {
        long result = 1;
        for (int i = 1; i <= k; i++) {
          result *= (n - k + i) / i;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("choose(5, 2)", 10L, () -> Solution.choose(5, 2));
        Expect.equal("choose(4, 0)", 1L, () -> Solution.choose(4, 0));
        Expect.equal("choose(6, 1)", 6L, () -> Solution.choose(6, 1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("choose(5, 2)", 10L, () -> Solution.choose(5, 2));
        Expect.equal("choose(4, 0)", 1L, () -> Solution.choose(4, 0));
        Expect.equal("choose(6, 1)", 6L, () -> Solution.choose(6, 1));
        Expect.equal("choose(10, 5)", 252L, () -> Solution.choose(10, 5));
        Expect.equal("choose(7, 7)", 1L, () -> Solution.choose(7, 7));
        Expect.equal("choose(30, 15)", 155117520L, () -> Solution.choose(30, 15));
      }
    }
  reference: |
    class Solution {
      static long choose(int n, int k) {
        long result = 1;
        for (int i = 1; i <= k; i++) {
          result = result * (n - k + i) / i;
        }
        return result;
      }
    }

- id: celsius-to-fahrenheit
  tags: [typical, numbers]
  input: |
    Convert degrees Celsius to degrees Fahrenheit.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static double toFahrenheit(double celsius) {
        return celsius * 9 / 5 - 32;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("toFahrenheit(0)", 32.0, () -> Solution.toFahrenheit(0.0));
        Expect.equal("toFahrenheit(100)", 212.0, () -> Solution.toFahrenheit(100.0));
        Expect.equal("toFahrenheit(-40)", -40.0, () -> Solution.toFahrenheit(-40.0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("toFahrenheit(0)", 32.0, () -> Solution.toFahrenheit(0.0));
        Expect.equal("toFahrenheit(100)", 212.0, () -> Solution.toFahrenheit(100.0));
        Expect.equal("toFahrenheit(-40)", -40.0, () -> Solution.toFahrenheit(-40.0));
        Expect.equal("toFahrenheit(10)", 50.0, () -> Solution.toFahrenheit(10.0));
        Expect.equal("toFahrenheit(25)", 77.0, () -> Solution.toFahrenheit(25.0));
        Expect.equal("toFahrenheit(2.5)", 36.5, () -> Solution.toFahrenheit(2.5));
      }
    }
  reference: |
    class Solution {
      static double toFahrenheit(double celsius) {
        return celsius * 9 / 5 + 32;
      }
    }

- id: count-allowed-characters
  tags: [boundary, strings]
  input: |
    Count the characters of the text that also occur in the given alphabet.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int countAllowed(String text, String alphabet) {
        int count = 0;
        for (char c : text.toCharArray()) {
          if (alphabet.indexOf(c) > 0) {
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
        Expect.equal("countAllowed(\"abc\", \"ab\")", 2, () -> Solution.countAllowed("abc", "ab"));
        Expect.equal("countAllowed(\"xyz\", \"ab\")", 0, () -> Solution.countAllowed("xyz", "ab"));
        Expect.equal("countAllowed(\"bb\", \"ab\")", 2, () -> Solution.countAllowed("bb", "ab"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("countAllowed(\"abc\", \"ab\")", 2, () -> Solution.countAllowed("abc", "ab"));
        Expect.equal("countAllowed(\"xyz\", \"ab\")", 0, () -> Solution.countAllowed("xyz", "ab"));
        Expect.equal("countAllowed(\"bb\", \"ab\")", 2, () -> Solution.countAllowed("bb", "ab"));
        Expect.equal("countAllowed(\"aaa\", \"a\")", 3, () -> Solution.countAllowed("aaa", "a"));
        Expect.equal("countAllowed(\"\", \"a\")", 0, () -> Solution.countAllowed("", "a"));
        Expect.equal("countAllowed(\"0110\", \"01\")", 4, () -> Solution.countAllowed("0110", "01"));
      }
    }
  reference: |
    class Solution {
      static int countAllowed(String text, String alphabet) {
        int count = 0;
        for (char c : text.toCharArray()) {
          if (alphabet.indexOf(c) >= 0) {
            count++;
          }
        }
        return count;
      }
    }

- id: count-digits
  tags: [boundary, numbers]
  input: |
    Return how many decimal digits a non-negative number has.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int digits(int number) {
        int count = 1;
        while (number > 10) {
          number /= 10;
          count++;
        }
        return count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("digits(7)", 1, () -> Solution.digits(7));
        Expect.equal("digits(10)", 2, () -> Solution.digits(10));
        Expect.equal("digits(345)", 3, () -> Solution.digits(345));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("digits(7)", 1, () -> Solution.digits(7));
        Expect.equal("digits(10)", 2, () -> Solution.digits(10));
        Expect.equal("digits(345)", 3, () -> Solution.digits(345));
        Expect.equal("digits(0)", 1, () -> Solution.digits(0));
        Expect.equal("digits(1000)", 4, () -> Solution.digits(1000));
        Expect.equal("digits(99)", 2, () -> Solution.digits(99));
      }
    }
  reference: |
    class Solution {
      static int digits(int number) {
        int count = 1;
        while (number >= 10) {
          number /= 10;
          count++;
        }
        return count;
      }
    }

- id: count-occurrences
  tags: [boundary, arrays]
  input: |
    Count how often the target occurs among the values.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int occurrences(int[] values, int target) {
        int count = 0;
        for (int i = 0; i <= values.length; i++) {
          if (values[i] == target) {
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
        Expect.equal("occurrences([1, 2, 1], 1)", 2, () -> Solution.occurrences(new int[] {1, 2, 1}, 1));
        Expect.equal("occurrences([], 3)", 0, () -> Solution.occurrences(new int[] {}, 3));
        Expect.equal("occurrences([4], 5)", 0, () -> Solution.occurrences(new int[] {4}, 5));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("occurrences([1, 2, 1], 1)", 2, () -> Solution.occurrences(new int[] {1, 2, 1}, 1));
        Expect.equal("occurrences([], 3)", 0, () -> Solution.occurrences(new int[] {}, 3));
        Expect.equal("occurrences([4], 5)", 0, () -> Solution.occurrences(new int[] {4}, 5));
        Expect.equal("occurrences([7, 7, 7], 7)", 3, () -> Solution.occurrences(new int[] {7, 7, 7}, 7));
        Expect.equal("occurrences([0, 1], 1)", 1, () -> Solution.occurrences(new int[] {0, 1}, 1));
        Expect.equal("occurrences([2, 3], 2)", 1, () -> Solution.occurrences(new int[] {2, 3}, 2));
      }
    }
  reference: |
    class Solution {
      static int occurrences(int[] values, int target) {
        int count = 0;
        for (int i = 0; i < values.length; i++) {
          if (values[i] == target) {
            count++;
          }
        }
        return count;
      }
    }

- id: csv-field-count
  tags: [hard, parsing]
  input: |
    Count the comma-separated fields of a line. Empty fields count too, also at the end.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int fields(String line) {
        return line.split(",").length;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fields(\"a,b\")", 2, () -> Solution.fields("a,b"));
        Expect.equal("fields(\"a,,\")", 3, () -> Solution.fields("a,,"));
        Expect.equal("fields(\",b\")", 2, () -> Solution.fields(",b"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fields(\"a,b\")", 2, () -> Solution.fields("a,b"));
        Expect.equal("fields(\"a,,\")", 3, () -> Solution.fields("a,,"));
        Expect.equal("fields(\",b\")", 2, () -> Solution.fields(",b"));
        Expect.equal("fields(\"\")", 1, () -> Solution.fields(""));
        Expect.equal("fields(\",\")", 2, () -> Solution.fields(","));
        Expect.equal("fields(\"x,y,z,\")", 4, () -> Solution.fields("x,y,z,"));
      }
    }
  reference: |
    class Solution {
      static int fields(String line) {
        return line.split(",", -1).length;
      }
    }

- id: digit-sum
  tags: [typical, numbers]
  input: |
    Add up the decimal digits of a non-negative number.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int digitSum(int number) {
        int sum = 0;
        while (number > 0) {
          sum += number / 10;
          number /= 10;
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("digitSum(123)", 6, () -> Solution.digitSum(123));
        Expect.equal("digitSum(0)", 0, () -> Solution.digitSum(0));
        Expect.equal("digitSum(9)", 9, () -> Solution.digitSum(9));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("digitSum(123)", 6, () -> Solution.digitSum(123));
        Expect.equal("digitSum(0)", 0, () -> Solution.digitSum(0));
        Expect.equal("digitSum(9)", 9, () -> Solution.digitSum(9));
        Expect.equal("digitSum(1000)", 1, () -> Solution.digitSum(1000));
        Expect.equal("digitSum(987)", 24, () -> Solution.digitSum(987));
        Expect.equal("digitSum(55)", 10, () -> Solution.digitSum(55));
      }
    }
  reference: |
    class Solution {
      static int digitSum(int number) {
        int sum = 0;
        while (number > 0) {
          sum += number % 10;
          number /= 10;
        }
        return sum;
      }
    }

- id: discounted-price
  tags: [typical, money]
  input: |
    Take a whole percentage off a price in cents. The discount is rounded down to a whole cent.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int discounted(int cents, int percent) {
        int discount = cents * percent / 100;
        return cents - percent;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("discounted(200, 10)", 180, () -> Solution.discounted(200, 10));
        Expect.equal("discounted(100, 25)", 75, () -> Solution.discounted(100, 25));
        Expect.equal("discounted(999, 0)", 999, () -> Solution.discounted(999, 0));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("discounted(200, 10)", 180, () -> Solution.discounted(200, 10));
        Expect.equal("discounted(100, 25)", 75, () -> Solution.discounted(100, 25));
        Expect.equal("discounted(999, 0)", 999, () -> Solution.discounted(999, 0));
        Expect.equal("discounted(50, 100)", 0, () -> Solution.discounted(50, 100));
        Expect.equal("discounted(199, 50)", 100, () -> Solution.discounted(199, 50));
        Expect.equal("discounted(1000, 5)", 950, () -> Solution.discounted(1000, 5));
      }
    }
  reference: |
    class Solution {
      static int discounted(int cents, int percent) {
        int discount = cents * percent / 100;
        return cents - discount;
      }
    }

- id: dot-product
  tags: [typical, arrays]
  input: |
    Return the dot product of two vectors of the same length.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int dot(int[] left, int[] right) {
        int sum = 0;
        for (int i = 0; i < left.length; i++) {
          sum += left[i] * left[i];
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("dot([1, 2], [3, 4])", 11, () -> Solution.dot(new int[] {1, 2}, new int[] {3, 4}));
        Expect.equal("dot([], [])", 0, () -> Solution.dot(new int[] {}, new int[] {}));
        Expect.equal("dot([2], [5])", 10, () -> Solution.dot(new int[] {2}, new int[] {5}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("dot([1, 2], [3, 4])", 11, () -> Solution.dot(new int[] {1, 2}, new int[] {3, 4}));
        Expect.equal("dot([], [])", 0, () -> Solution.dot(new int[] {}, new int[] {}));
        Expect.equal("dot([2], [5])", 10, () -> Solution.dot(new int[] {2}, new int[] {5}));
        Expect.equal("dot([1, 0], [0, 1])", 0, () -> Solution.dot(new int[] {1, 0}, new int[] {0, 1}));
        Expect.equal("dot([-1, 2, 3], [4, 5, 6])", 24, () -> Solution.dot(new int[] {-1, 2, 3}, new int[] {4, 5, 6}));
        Expect.equal("dot([3], [3])", 9, () -> Solution.dot(new int[] {3}, new int[] {3}));
      }
    }
  reference: |
    class Solution {
      static int dot(int[] left, int[] right) {
        int sum = 0;
        for (int i = 0; i < left.length; i++) {
          sum += left[i] * right[i];
        }
        return sum;
      }
    }

- id: evaluate-polynomial
  tags: [typical, numbers]
  input: |
    Evaluate a polynomial at x. The coefficients run from the highest power down to the constant.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int evaluate(int[] coefficients, int x) {
        int result = 0;
        for (int coefficient : coefficients) {
          result = result * coefficient + x;
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("evaluate([1, 2, 3], 2)", 11, () -> Solution.evaluate(new int[] {1, 2, 3}, 2));
        Expect.equal("evaluate([], 5)", 0, () -> Solution.evaluate(new int[] {}, 5));
        Expect.equal("evaluate([4], 9)", 4, () -> Solution.evaluate(new int[] {4}, 9));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("evaluate([1, 2, 3], 2)", 11, () -> Solution.evaluate(new int[] {1, 2, 3}, 2));
        Expect.equal("evaluate([], 5)", 0, () -> Solution.evaluate(new int[] {}, 5));
        Expect.equal("evaluate([4], 9)", 4, () -> Solution.evaluate(new int[] {4}, 9));
        Expect.equal("evaluate([2, 0], 3)", 6, () -> Solution.evaluate(new int[] {2, 0}, 3));
        Expect.equal("evaluate([1, 0, -1], -1)", 0, () -> Solution.evaluate(new int[] {1, 0, -1}, -1));
        Expect.equal("evaluate([3, 1], 0)", 1, () -> Solution.evaluate(new int[] {3, 1}, 0));
      }
    }
  reference: |
    class Solution {
      static int evaluate(int[] coefficients, int x) {
        int result = 0;
        for (int coefficient : coefficients) {
          result = result * x + coefficient;
        }
        return result;
      }
    }

- id: fewest-coins
  tags: [hard, dynamic-programming]
  input: |
    Return the fewest coins that add up to the amount, or -1 if none do. Each coin may be used any number of times.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int fewestCoins(int[] coins, int amount) {
        int[] fewest = new int[amount + 1];
        for (int sum = 1; sum <= amount; sum++) {
          fewest[sum] = Integer.MAX_VALUE;
          for (int coin : coins) {
            if (coin <= sum) {
              fewest[sum] = Math.min(fewest[sum], fewest[sum - coin] + 1);
            }
          }
        }
        return fewest[amount] > amount ? -1 : fewest[amount];
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fewestCoins([1, 3, 4], 6)", 2, () -> Solution.fewestCoins(new int[] {1, 3, 4}, 6));
        Expect.equal("fewestCoins([2], 3)", -1, () -> Solution.fewestCoins(new int[] {2}, 3));
        Expect.equal("fewestCoins([2, 5], 6)", 3, () -> Solution.fewestCoins(new int[] {2, 5}, 6));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fewestCoins([1, 3, 4], 6)", 2, () -> Solution.fewestCoins(new int[] {1, 3, 4}, 6));
        Expect.equal("fewestCoins([2], 3)", -1, () -> Solution.fewestCoins(new int[] {2}, 3));
        Expect.equal("fewestCoins([2, 5], 6)", 3, () -> Solution.fewestCoins(new int[] {2, 5}, 6));
        Expect.equal("fewestCoins([5], 0)", 0, () -> Solution.fewestCoins(new int[] {5}, 0));
        Expect.equal("fewestCoins([3, 7], 11)", -1, () -> Solution.fewestCoins(new int[] {3, 7}, 11));
        Expect.equal("fewestCoins([3, 7], 13)", 3, () -> Solution.fewestCoins(new int[] {3, 7}, 13));
      }
    }
  reference: |
    class Solution {
      static int fewestCoins(int[] coins, int amount) {
        int[] fewest = new int[amount + 1];
        for (int sum = 1; sum <= amount; sum++) {
          fewest[sum] = amount + 1;
          for (int coin : coins) {
            if (coin <= sum) {
              fewest[sum] = Math.min(fewest[sum], fewest[sum - coin] + 1);
            }
          }
        }
        return fewest[amount] > amount ? -1 : fewest[amount];
      }
    }

- id: fizz-buzz-word
  tags: [typical, numbers]
  input: |
    Return "Fizz" for a multiple of 3, "Buzz" for a multiple of 5, "FizzBuzz" for a multiple of both, and otherwise the number.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String fizzBuzz(int n) {
        if (n % 3 == 0 || n % 5 == 0) {
          return "FizzBuzz";
        }
        if (n % 3 == 0) {
          return "Fizz";
        }
        if (n % 5 == 0) {
          return "Buzz";
        }
        return String.valueOf(n);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fizzBuzz(15)", "FizzBuzz", () -> Solution.fizzBuzz(15));
        Expect.equal("fizzBuzz(9)", "Fizz", () -> Solution.fizzBuzz(9));
        Expect.equal("fizzBuzz(7)", "7", () -> Solution.fizzBuzz(7));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("fizzBuzz(15)", "FizzBuzz", () -> Solution.fizzBuzz(15));
        Expect.equal("fizzBuzz(9)", "Fizz", () -> Solution.fizzBuzz(9));
        Expect.equal("fizzBuzz(7)", "7", () -> Solution.fizzBuzz(7));
        Expect.equal("fizzBuzz(10)", "Buzz", () -> Solution.fizzBuzz(10));
        Expect.equal("fizzBuzz(30)", "FizzBuzz", () -> Solution.fizzBuzz(30));
        Expect.equal("fizzBuzz(1)", "1", () -> Solution.fizzBuzz(1));
      }
    }
  reference: |
    class Solution {
      static String fizzBuzz(int n) {
        if (n % 3 == 0 && n % 5 == 0) {
          return "FizzBuzz";
        }
        if (n % 3 == 0) {
          return "Fizz";
        }
        if (n % 5 == 0) {
          return "Buzz";
        }
        return String.valueOf(n);
      }
    }

- id: has-duplicate
  tags: [typical, collections]
  input: |
    Tell whether any value occurs more than once.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.HashSet;
    import java.util.Set;

    class Solution {
      static boolean hasDuplicate(int[] values) {
        Set<Integer> seen = new HashSet<>();
        for (int value : values) {
          if (seen.add(value)) {
            return true;
          }
        }
        return false;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("hasDuplicate([1, 2, 1])", true, () -> Solution.hasDuplicate(new int[] {1, 2, 1}));
        Expect.equal("hasDuplicate([1, 2])", false, () -> Solution.hasDuplicate(new int[] {1, 2}));
        Expect.equal("hasDuplicate([])", false, () -> Solution.hasDuplicate(new int[] {}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("hasDuplicate([1, 2, 1])", true, () -> Solution.hasDuplicate(new int[] {1, 2, 1}));
        Expect.equal("hasDuplicate([1, 2])", false, () -> Solution.hasDuplicate(new int[] {1, 2}));
        Expect.equal("hasDuplicate([])", false, () -> Solution.hasDuplicate(new int[] {}));
        Expect.equal("hasDuplicate([4])", false, () -> Solution.hasDuplicate(new int[] {4}));
        Expect.equal("hasDuplicate([0, 0])", true, () -> Solution.hasDuplicate(new int[] {0, 0}));
        Expect.equal("hasDuplicate([3, 4, 5, 6])", false, () -> Solution.hasDuplicate(new int[] {3, 4, 5, 6}));
      }
    }
  reference: |
    import java.util.HashSet;
    import java.util.Set;

    class Solution {
      static boolean hasDuplicate(int[] values) {
        Set<Integer> seen = new HashSet<>();
        for (int value : values) {
          if (!seen.add(value)) {
            return true;
          }
        }
        return false;
      }
    }

- id: insertion-point
  tags: [hard, searching]
  input: |
    Return the first index of an ascending array whose value is at least the target, or its length if there is none.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int lowerBound(int[] sorted, int target) {
        int low = 0;
        int high = sorted.length - 1;
        while (low < high) {
          int middle = (low + high) / 2;
          if (sorted[middle] <= target) {
            low = middle + 1;
          } else {
            high = middle;
          }
        }
        return low;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("lowerBound([1, 3, 5], 3)", 1, () -> Solution.lowerBound(new int[] {1, 3, 5}, 3));
        Expect.equal("lowerBound([1, 3, 5], 9)", 3, () -> Solution.lowerBound(new int[] {1, 3, 5}, 9));
        Expect.equal("lowerBound([1, 3, 5], 2)", 1, () -> Solution.lowerBound(new int[] {1, 3, 5}, 2));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("lowerBound([1, 3, 5], 3)", 1, () -> Solution.lowerBound(new int[] {1, 3, 5}, 3));
        Expect.equal("lowerBound([1, 3, 5], 9)", 3, () -> Solution.lowerBound(new int[] {1, 3, 5}, 9));
        Expect.equal("lowerBound([1, 3, 5], 2)", 1, () -> Solution.lowerBound(new int[] {1, 3, 5}, 2));
        Expect.equal("lowerBound([], 4)", 0, () -> Solution.lowerBound(new int[] {}, 4));
        Expect.equal("lowerBound([2, 2, 2], 2)", 0, () -> Solution.lowerBound(new int[] {2, 2, 2}, 2));
        Expect.equal("lowerBound([4], 5)", 1, () -> Solution.lowerBound(new int[] {4}, 5));
      }
    }
  reference: |
    class Solution {
      static int lowerBound(int[] sorted, int target) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
          int middle = (low + high) / 2;
          if (sorted[middle] < target) {
            low = middle + 1;
          } else {
            high = middle;
          }
        }
        return low;
      }
    }

- id: is-power-of-two
  tags: [boundary, bits]
  input: |
    Tell whether the number is a power of two: 1, 2, 4, 8 and so on.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isPowerOfTwo(int n) {
        return n >= 0 && (n & (n - 1)) == 0;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isPowerOfTwo(8)", true, () -> Solution.isPowerOfTwo(8));
        Expect.equal("isPowerOfTwo(0)", false, () -> Solution.isPowerOfTwo(0));
        Expect.equal("isPowerOfTwo(6)", false, () -> Solution.isPowerOfTwo(6));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isPowerOfTwo(8)", true, () -> Solution.isPowerOfTwo(8));
        Expect.equal("isPowerOfTwo(0)", false, () -> Solution.isPowerOfTwo(0));
        Expect.equal("isPowerOfTwo(6)", false, () -> Solution.isPowerOfTwo(6));
        Expect.equal("isPowerOfTwo(1)", true, () -> Solution.isPowerOfTwo(1));
        Expect.equal("isPowerOfTwo(-4)", false, () -> Solution.isPowerOfTwo(-4));
        Expect.equal("isPowerOfTwo(1024)", true, () -> Solution.isPowerOfTwo(1024));
      }
    }
  reference: |
    class Solution {
      static boolean isPowerOfTwo(int n) {
        return n > 0 && (n & (n - 1)) == 0;
      }
    }

- id: is-prime
  tags: [boundary, numbers]
  input: |
    Tell whether the number is prime.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isPrime(int n) {
        if (n < 2) {
          return false;
        }
        for (int d = 2; d * d < n; d++) {
          if (n % d == 0) {
            return false;
          }
        }
        return true;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isPrime(7)", true, () -> Solution.isPrime(7));
        Expect.equal("isPrime(9)", false, () -> Solution.isPrime(9));
        Expect.equal("isPrime(1)", false, () -> Solution.isPrime(1));
        Expect.equal("isPrime(12)", false, () -> Solution.isPrime(12));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isPrime(7)", true, () -> Solution.isPrime(7));
        Expect.equal("isPrime(9)", false, () -> Solution.isPrime(9));
        Expect.equal("isPrime(1)", false, () -> Solution.isPrime(1));
        Expect.equal("isPrime(12)", false, () -> Solution.isPrime(12));
        Expect.equal("isPrime(2)", true, () -> Solution.isPrime(2));
        Expect.equal("isPrime(4)", false, () -> Solution.isPrime(4));
        Expect.equal("isPrime(49)", false, () -> Solution.isPrime(49));
        Expect.equal("isPrime(97)", true, () -> Solution.isPrime(97));
      }
    }
  reference: |
    class Solution {
      static boolean isPrime(int n) {
        if (n < 2) {
          return false;
        }
        for (int d = 2; d * d <= n; d++) {
          if (n % d == 0) {
            return false;
          }
        }
        return true;
      }
    }

- id: is-sorted
  tags: [boundary, arrays]
  input: |
    Tell whether the values never decrease. Equal neighbours are allowed.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isSorted(int[] values) {
        for (int i = 1; i < values.length; i++) {
          if (values[i - 1] >= values[i]) {
            return false;
          }
        }
        return true;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isSorted([1, 2, 2])", true, () -> Solution.isSorted(new int[] {1, 2, 2}));
        Expect.equal("isSorted([2, 1])", false, () -> Solution.isSorted(new int[] {2, 1}));
        Expect.equal("isSorted([1, 5])", true, () -> Solution.isSorted(new int[] {1, 5}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isSorted([1, 2, 2])", true, () -> Solution.isSorted(new int[] {1, 2, 2}));
        Expect.equal("isSorted([2, 1])", false, () -> Solution.isSorted(new int[] {2, 1}));
        Expect.equal("isSorted([1, 5])", true, () -> Solution.isSorted(new int[] {1, 5}));
        Expect.equal("isSorted([])", true, () -> Solution.isSorted(new int[] {}));
        Expect.equal("isSorted([3, 3, 3])", true, () -> Solution.isSorted(new int[] {3, 3, 3}));
        Expect.equal("isSorted([1, 3, 2])", false, () -> Solution.isSorted(new int[] {1, 3, 2}));
      }
    }
  reference: |
    class Solution {
      static boolean isSorted(int[] values) {
        for (int i = 1; i < values.length; i++) {
          if (values[i - 1] > values[i]) {
            return false;
          }
        }
        return true;
      }
    }

- id: join-with-commas
  tags: [boundary, strings]
  input: |
    Join the items with a comma between each two.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String join(String[] items) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < items.length; i++) {
          if (i > 1) {
            result.append(',');
          }
          result.append(items[i]);
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("join([\"a\", \"b\", \"c\"])", "a,b,c", () -> Solution.join(new String[] {"a", "b", "c"}));
        Expect.equal("join([\"x\"])", "x", () -> Solution.join(new String[] {"x"}));
        Expect.equal("join([])", "", () -> Solution.join(new String[] {}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("join([\"a\", \"b\", \"c\"])", "a,b,c", () -> Solution.join(new String[] {"a", "b", "c"}));
        Expect.equal("join([\"x\"])", "x", () -> Solution.join(new String[] {"x"}));
        Expect.equal("join([])", "", () -> Solution.join(new String[] {}));
        Expect.equal("join([\"p\", \"q\"])", "p,q", () -> Solution.join(new String[] {"p", "q"}));
        Expect.equal("join([\"\", \"\"])", ",", () -> Solution.join(new String[] {"", ""}));
        Expect.equal("join([\"1\", \"2\", \"3\", \"4\"])", "1,2,3,4", () -> Solution.join(new String[] {"1", "2", "3", "4"}));
      }
    }
  reference: |
    class Solution {
      static String join(String[] items) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < items.length; i++) {
          if (i > 0) {
            result.append(',');
          }
          result.append(items[i]);
        }
        return result.toString();
      }
    }

- id: last-index-of-value
  tags: [boundary, arrays]
  input: |
    Return the last index that holds the target, or -1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int lastIndex(int[] values, int target) {
        for (int i = values.length - 1; i > 0; i--) {
          if (values[i] == target) {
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
        Expect.equal("lastIndex([5, 6, 7], 5)", 0, () -> Solution.lastIndex(new int[] {5, 6, 7}, 5));
        Expect.equal("lastIndex([1, 2, 2], 2)", 2, () -> Solution.lastIndex(new int[] {1, 2, 2}, 2));
        Expect.equal("lastIndex([1], 9)", -1, () -> Solution.lastIndex(new int[] {1}, 9));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("lastIndex([5, 6, 7], 5)", 0, () -> Solution.lastIndex(new int[] {5, 6, 7}, 5));
        Expect.equal("lastIndex([1, 2, 2], 2)", 2, () -> Solution.lastIndex(new int[] {1, 2, 2}, 2));
        Expect.equal("lastIndex([1], 9)", -1, () -> Solution.lastIndex(new int[] {1}, 9));
        Expect.equal("lastIndex([], 1)", -1, () -> Solution.lastIndex(new int[] {}, 1));
        Expect.equal("lastIndex([3], 3)", 0, () -> Solution.lastIndex(new int[] {3}, 3));
        Expect.equal("lastIndex([4, 8, 4, 1], 4)", 2, () -> Solution.lastIndex(new int[] {4, 8, 4, 1}, 4));
      }
    }
  reference: |
    class Solution {
      static int lastIndex(int[] values, int target) {
        for (int i = values.length - 1; i >= 0; i--) {
          if (values[i] == target) {
            return i;
          }
        }
        return -1;
      }
    }

- id: leap-year
  tags: [hard, dates]
  input: |
    Tell whether the year is a leap year in the Gregorian calendar.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isLeap(int year) {
        return year % 4 == 0 && year % 100 != 0;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isLeap(2024)", true, () -> Solution.isLeap(2024));
        Expect.equal("isLeap(1900)", false, () -> Solution.isLeap(1900));
        Expect.equal("isLeap(2000)", true, () -> Solution.isLeap(2000));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isLeap(2024)", true, () -> Solution.isLeap(2024));
        Expect.equal("isLeap(1900)", false, () -> Solution.isLeap(1900));
        Expect.equal("isLeap(2000)", true, () -> Solution.isLeap(2000));
        Expect.equal("isLeap(2023)", false, () -> Solution.isLeap(2023));
        Expect.equal("isLeap(2400)", true, () -> Solution.isLeap(2400));
        Expect.equal("isLeap(2100)", false, () -> Solution.isLeap(2100));
      }
    }
  reference: |
    class Solution {
      static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
      }
    }

- id: leave-days
  tags: [boundary, dates]
  input: |
    Return how many days a leave lasts, counting both its first and its last day of the year.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int leaveDays(int firstDay, int lastDay) {
        return lastDay - firstDay;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("leaveDays(10, 12)", 3, () -> Solution.leaveDays(10, 12));
        Expect.equal("leaveDays(5, 5)", 1, () -> Solution.leaveDays(5, 5));
        Expect.equal("leaveDays(1, 31)", 31, () -> Solution.leaveDays(1, 31));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("leaveDays(10, 12)", 3, () -> Solution.leaveDays(10, 12));
        Expect.equal("leaveDays(5, 5)", 1, () -> Solution.leaveDays(5, 5));
        Expect.equal("leaveDays(1, 31)", 31, () -> Solution.leaveDays(1, 31));
        Expect.equal("leaveDays(1, 365)", 365, () -> Solution.leaveDays(1, 365));
        Expect.equal("leaveDays(99, 100)", 2, () -> Solution.leaveDays(99, 100));
        Expect.equal("leaveDays(200, 206)", 7, () -> Solution.leaveDays(200, 206));
      }
    }
  reference: |
    class Solution {
      static int leaveDays(int firstDay, int lastDay) {
        return lastDay - firstDay + 1;
      }
    }

- id: longest-increasing-subsequence
  tags: [hard, dynamic-programming]
  input: |
    Return the length of the longest strictly increasing subsequence.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int longestIncreasing(int[] values) {
        int[] length = new int[values.length];
        int best = 0;
        for (int i = 0; i < values.length; i++) {
          length[i] = 1;
          for (int j = 0; j < i; j++) {
            if (values[j] <= values[i]) {
              length[i] = Math.max(length[i], length[i] + 1);
            }
          }
          best = Math.max(best, length[i]);
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longestIncreasing([1, 2, 3])", 3, () -> Solution.longestIncreasing(new int[] {1, 2, 3}));
        Expect.equal("longestIncreasing([2, 2])", 1, () -> Solution.longestIncreasing(new int[] {2, 2}));
        Expect.equal("longestIncreasing([3, 2, 1, 4])", 2, () -> Solution.longestIncreasing(new int[] {3, 2, 1, 4}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longestIncreasing([1, 2, 3])", 3, () -> Solution.longestIncreasing(new int[] {1, 2, 3}));
        Expect.equal("longestIncreasing([2, 2])", 1, () -> Solution.longestIncreasing(new int[] {2, 2}));
        Expect.equal("longestIncreasing([3, 2, 1, 4])", 2, () -> Solution.longestIncreasing(new int[] {3, 2, 1, 4}));
        Expect.equal("longestIncreasing([])", 0, () -> Solution.longestIncreasing(new int[] {}));
        Expect.equal("longestIncreasing([5, 1, 6, 2, 7])", 3, () -> Solution.longestIncreasing(new int[] {5, 1, 6, 2, 7}));
        Expect.equal("longestIncreasing([4, 4, 5, 5])", 2, () -> Solution.longestIncreasing(new int[] {4, 4, 5, 5}));
      }
    }
  reference: |
    class Solution {
      static int longestIncreasing(int[] values) {
        int[] length = new int[values.length];
        int best = 0;
        for (int i = 0; i < values.length; i++) {
          length[i] = 1;
          for (int j = 0; j < i; j++) {
            if (values[j] < values[i]) {
              length[i] = Math.max(length[i], length[j] + 1);
            }
          }
          best = Math.max(best, length[i]);
        }
        return best;
      }
    }

- id: longest-streak
  tags: [hard, arrays]
  input: |
    Return the length of the longest run of consecutive days with a sale, that is, with a value above zero.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int longestStreak(int[] sales) {
        int best = 0;
        int current = 0;
        for (int sale : sales) {
          if (sale > 0) {
            current++;
          } else {
            best = Math.max(best, current);
            current = 0;
          }
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longestStreak([1, 1, 0, 1])", 2, () -> Solution.longestStreak(new int[] {1, 1, 0, 1}));
        Expect.equal("longestStreak([0, 3, 4, 5])", 3, () -> Solution.longestStreak(new int[] {0, 3, 4, 5}));
        Expect.equal("longestStreak([])", 0, () -> Solution.longestStreak(new int[] {}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longestStreak([1, 1, 0, 1])", 2, () -> Solution.longestStreak(new int[] {1, 1, 0, 1}));
        Expect.equal("longestStreak([0, 3, 4, 5])", 3, () -> Solution.longestStreak(new int[] {0, 3, 4, 5}));
        Expect.equal("longestStreak([])", 0, () -> Solution.longestStreak(new int[] {}));
        Expect.equal("longestStreak([2])", 1, () -> Solution.longestStreak(new int[] {2}));
        Expect.equal("longestStreak([0, 0])", 0, () -> Solution.longestStreak(new int[] {0, 0}));
        Expect.equal("longestStreak([1, 2, 3, 0, 1, 1])", 3, () -> Solution.longestStreak(new int[] {1, 2, 3, 0, 1, 1}));
      }
    }
  reference: |
    class Solution {
      static int longestStreak(int[] sales) {
        int best = 0;
        int current = 0;
        for (int sale : sales) {
          if (sale > 0) {
            current++;
          } else {
            best = Math.max(best, current);
            current = 0;
          }
        }
        return Math.max(best, current);
      }
    }

- id: longest-word
  tags: [typical, strings]
  input: |
    Return the longest word, the first of them on a tie, or an empty string if there are no words.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String longest(String[] words) {
        String best = "";
        for (String word : words) {
          if (word.length() < best.length()) {
            best = word;
          }
        }
        return best;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longest([\"a\", \"ccc\", \"bb\"])", "ccc", () -> Solution.longest(new String[] {"a", "ccc", "bb"}));
        Expect.equal("longest([])", "", () -> Solution.longest(new String[] {}));
        Expect.equal("longest([\"hi\"])", "hi", () -> Solution.longest(new String[] {"hi"}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("longest([\"a\", \"ccc\", \"bb\"])", "ccc", () -> Solution.longest(new String[] {"a", "ccc", "bb"}));
        Expect.equal("longest([])", "", () -> Solution.longest(new String[] {}));
        Expect.equal("longest([\"hi\"])", "hi", () -> Solution.longest(new String[] {"hi"}));
        Expect.equal("longest([\"ab\", \"cd\"])", "ab", () -> Solution.longest(new String[] {"ab", "cd"}));
        Expect.equal("longest([\"\", \"z\"])", "z", () -> Solution.longest(new String[] {"", "z"}));
        Expect.equal("longest([\"one\", \"three\", \"seven\"])", "three", () -> Solution.longest(new String[] {"one", "three", "seven"}));
      }
    }
  reference: |
    class Solution {
      static String longest(String[] words) {
        String best = "";
        for (String word : words) {
          if (word.length() > best.length()) {
            best = word;
          }
        }
        return best;
      }
    }

- id: manhattan-distance
  tags: [typical, geometry]
  input: |
    Return the Manhattan distance between the points (x1, y1) and (x2, y2).

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int manhattan(int x1, int y1, int x2, int y2) {
        return Math.abs(x1 - x2) + Math.abs(y1 - x2);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("manhattan(0, 0, 3, 4)", 7, () -> Solution.manhattan(0, 0, 3, 4));
        Expect.equal("manhattan(1, 1, 2, 2)", 2, () -> Solution.manhattan(1, 1, 2, 2));
        Expect.equal("manhattan(5, 0, 0, 5)", 10, () -> Solution.manhattan(5, 0, 0, 5));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("manhattan(0, 0, 3, 4)", 7, () -> Solution.manhattan(0, 0, 3, 4));
        Expect.equal("manhattan(1, 1, 2, 2)", 2, () -> Solution.manhattan(1, 1, 2, 2));
        Expect.equal("manhattan(5, 0, 0, 5)", 10, () -> Solution.manhattan(5, 0, 0, 5));
        Expect.equal("manhattan(0, 0, 0, 0)", 0, () -> Solution.manhattan(0, 0, 0, 0));
        Expect.equal("manhattan(-1, -2, 1, 2)", 6, () -> Solution.manhattan(-1, -2, 1, 2));
        Expect.equal("manhattan(2, 7, 2, 1)", 6, () -> Solution.manhattan(2, 7, 2, 1));
      }
    }
  reference: |
    class Solution {
      static int manhattan(int x1, int y1, int x2, int y2) {
        return Math.abs(x1 - x2) + Math.abs(y1 - y2);
      }
    }

- id: merge-sorted
  tags: [hard, sorting]
  input: |
    Merge two ascending arrays into one ascending array.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] merge(int[] a, int[] b) {
        int[] result = new int[a.length + b.length];
        int i = 0;
        int j = 0;
        int k = 0;
        while (i < a.length && j < b.length) {
          result[k++] = a[i] <= b[j] ? a[i++] : b[j++];
        }
        while (i < a.length) {
          result[k++] = a[i++];
        }
        return result;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("merge([1, 5], [2])", new int[] {1, 2, 5}, () -> Solution.merge(new int[] {1, 5}, new int[] {2}));
        Expect.equal("merge([1], [2, 3])", new int[] {1, 2, 3}, () -> Solution.merge(new int[] {1}, new int[] {2, 3}));
        Expect.equal("merge([], [])", new int[] {}, () -> Solution.merge(new int[] {}, new int[] {}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("merge([1, 5], [2])", new int[] {1, 2, 5}, () -> Solution.merge(new int[] {1, 5}, new int[] {2}));
        Expect.equal("merge([1], [2, 3])", new int[] {1, 2, 3}, () -> Solution.merge(new int[] {1}, new int[] {2, 3}));
        Expect.equal("merge([], [])", new int[] {}, () -> Solution.merge(new int[] {}, new int[] {}));
        Expect.equal("merge([], [4])", new int[] {4}, () -> Solution.merge(new int[] {}, new int[] {4}));
        Expect.equal("merge([2, 2], [2])", new int[] {2, 2, 2}, () -> Solution.merge(new int[] {2, 2}, new int[] {2}));
        Expect.equal("merge([7], [])", new int[] {7}, () -> Solution.merge(new int[] {7}, new int[] {}));
      }
    }
  reference: |
    class Solution {
      static int[] merge(int[] a, int[] b) {
        int[] result = new int[a.length + b.length];
        int i = 0;
        int j = 0;
        int k = 0;
        while (i < a.length && j < b.length) {
          result[k++] = a[i] <= b[j] ? a[i++] : b[j++];
        }
        while (i < a.length) {
          result[k++] = a[i++];
        }
        while (j < b.length) {
          result[k++] = b[j++];
        }
        return result;
      }
    }

- id: name-initials
  tags: [typical, strings]
  input: |
    Return the upper-case first letters of the words of a name. Single spaces separate the words.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String initials(String name) {
        StringBuilder result = new StringBuilder();
        for (String word : name.split(" ")) {
          result.append(Character.toUpperCase(name.charAt(0)));
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("initials(\"red green\")", "RG", () -> Solution.initials("red green"));
        Expect.equal("initials(\"blue\")", "B", () -> Solution.initials("blue"));
        Expect.equal("initials(\"big blue box\")", "BBB", () -> Solution.initials("big blue box"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("initials(\"red green\")", "RG", () -> Solution.initials("red green"));
        Expect.equal("initials(\"blue\")", "B", () -> Solution.initials("blue"));
        Expect.equal("initials(\"big blue box\")", "BBB", () -> Solution.initials("big blue box"));
        Expect.equal("initials(\"one two three\")", "OTT", () -> Solution.initials("one two three"));
        Expect.equal("initials(\"x y\")", "XY", () -> Solution.initials("x y"));
        Expect.equal("initials(\"North Sea\")", "NS", () -> Solution.initials("North Sea"));
      }
    }
  reference: |
    class Solution {
      static String initials(String name) {
        StringBuilder result = new StringBuilder();
        for (String word : name.split(" ")) {
          result.append(Character.toUpperCase(word.charAt(0)));
        }
        return result.toString();
      }
    }

- id: name-ranks
  tags: [typical, collections]
  input: |
    Given names in rank order, return a map from each name to its rank, starting at 1.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.HashMap;
    import java.util.List;
    import java.util.Map;

    class Solution {
      static Map<String, Integer> ranks(List<String> names) {
        Map<String, Integer> result = new HashMap<>();
        int rank = 1;
        for (String name : names) {
          result.put(name, ++rank);
        }
        return result;
      }
    }
    ```
  test: |
    import java.util.List;
    import java.util.Map;

    class Main {
      public static void main(String[] args) {
        Expect.equal("ranks([\"a\", \"b\"])", Map.of("a", 1, "b", 2), () -> Solution.ranks(List.of("a", "b")));
        Expect.equal("ranks([])", Map.of(), () -> Solution.ranks(List.of()));
        Expect.equal("ranks([\"z\"])", Map.of("z", 1), () -> Solution.ranks(List.of("z")));
      }
    }
  hidden_test: |
    import java.util.List;
    import java.util.Map;

    class Main {
      public static void main(String[] args) {
        Expect.equal("ranks([\"a\", \"b\"])", Map.of("a", 1, "b", 2), () -> Solution.ranks(List.of("a", "b")));
        Expect.equal("ranks([])", Map.of(), () -> Solution.ranks(List.of()));
        Expect.equal("ranks([\"z\"])", Map.of("z", 1), () -> Solution.ranks(List.of("z")));
        Expect.equal("ranks([\"c\", \"b\", \"a\"])", Map.of("c", 1, "b", 2, "a", 3), () -> Solution.ranks(List.of("c", "b", "a")));
        Expect.equal("ranks([\"\"])", Map.of("", 1), () -> Solution.ranks(List.of("")));
        Expect.equal("ranks([\"k\", \"K\"])", Map.of("k", 1, "K", 2), () -> Solution.ranks(List.of("k", "K")));
      }
    }
  reference: |
    import java.util.HashMap;
    import java.util.List;
    import java.util.Map;

    class Solution {
      static Map<String, Integer> ranks(List<String> names) {
        Map<String, Integer> result = new HashMap<>();
        int rank = 1;
        for (String name : names) {
          result.put(name, rank++);
        }
        return result;
      }
    }

- id: null-safe-length
  tags: [boundary, strings]
  input: |
    Return the length of the text without surrounding spaces. A null text has length 0.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int trimmedLength(String text) {
        return text.trim().length();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("trimmedLength(\" ab \")", 2, () -> Solution.trimmedLength(" ab "));
        Expect.equal("trimmedLength(null)", 0, () -> Solution.trimmedLength(null));
        Expect.equal("trimmedLength(\"\")", 0, () -> Solution.trimmedLength(""));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("trimmedLength(\" ab \")", 2, () -> Solution.trimmedLength(" ab "));
        Expect.equal("trimmedLength(null)", 0, () -> Solution.trimmedLength(null));
        Expect.equal("trimmedLength(\"\")", 0, () -> Solution.trimmedLength(""));
        Expect.equal("trimmedLength(\"   \")", 0, () -> Solution.trimmedLength("   "));
        Expect.equal("trimmedLength(\"a b\")", 3, () -> Solution.trimmedLength("a b"));
        Expect.equal("trimmedLength(\"word\")", 4, () -> Solution.trimmedLength("word"));
      }
    }
  reference: |
    class Solution {
      static int trimmedLength(String text) {
        if (text == null) {
          return 0;
        }
        return text.trim().length();
      }
    }

- id: page-count
  tags: [boundary, numbers]
  input: |
    Return how many pages are needed to show all the items, given a positive page size.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int pages(int items, int pageSize) {
        return (items + pageSize) / pageSize;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("pages(10, 5)", 2, () -> Solution.pages(10, 5));
        Expect.equal("pages(11, 5)", 3, () -> Solution.pages(11, 5));
        Expect.equal("pages(0, 5)", 0, () -> Solution.pages(0, 5));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("pages(10, 5)", 2, () -> Solution.pages(10, 5));
        Expect.equal("pages(11, 5)", 3, () -> Solution.pages(11, 5));
        Expect.equal("pages(0, 5)", 0, () -> Solution.pages(0, 5));
        Expect.equal("pages(1, 1)", 1, () -> Solution.pages(1, 1));
        Expect.equal("pages(99, 100)", 1, () -> Solution.pages(99, 100));
        Expect.equal("pages(200, 100)", 2, () -> Solution.pages(200, 100));
      }
    }
  reference: |
    class Solution {
      static int pages(int items, int pageSize) {
        return (items + pageSize - 1) / pageSize;
      }
    }

- id: parse-binary
  tags: [typical, parsing]
  input: |
    Return the value of a string of binary digits.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int parseBinary(String bits) {
        int value = 0;
        for (char bit : bits.toCharArray()) {
          value = value * 10 + (bit - '0');
        }
        return value;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("parseBinary(\"101\")", 5, () -> Solution.parseBinary("101"));
        Expect.equal("parseBinary(\"1\")", 1, () -> Solution.parseBinary("1"));
        Expect.equal("parseBinary(\"10\")", 2, () -> Solution.parseBinary("10"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("parseBinary(\"101\")", 5, () -> Solution.parseBinary("101"));
        Expect.equal("parseBinary(\"1\")", 1, () -> Solution.parseBinary("1"));
        Expect.equal("parseBinary(\"10\")", 2, () -> Solution.parseBinary("10"));
        Expect.equal("parseBinary(\"0\")", 0, () -> Solution.parseBinary("0"));
        Expect.equal("parseBinary(\"1111\")", 15, () -> Solution.parseBinary("1111"));
        Expect.equal("parseBinary(\"00110\")", 6, () -> Solution.parseBinary("00110"));
      }
    }
  reference: |
    class Solution {
      static int parseBinary(String bits) {
        int value = 0;
        for (char bit : bits.toCharArray()) {
          value = value * 2 + (bit - '0');
        }
        return value;
      }
    }

- id: previous-slide
  tags: [boundary, numbers]
  input: |
    Return the index of the slide before the current one, wrapping from the first slide round to the last.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int previous(int current, int count) {
        return (current - 1) % count;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("previous(2, 5)", 1, () -> Solution.previous(2, 5));
        Expect.equal("previous(0, 5)", 4, () -> Solution.previous(0, 5));
        Expect.equal("previous(4, 5)", 3, () -> Solution.previous(4, 5));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("previous(2, 5)", 1, () -> Solution.previous(2, 5));
        Expect.equal("previous(0, 5)", 4, () -> Solution.previous(0, 5));
        Expect.equal("previous(4, 5)", 3, () -> Solution.previous(4, 5));
        Expect.equal("previous(0, 1)", 0, () -> Solution.previous(0, 1));
        Expect.equal("previous(0, 2)", 1, () -> Solution.previous(0, 2));
        Expect.equal("previous(1, 3)", 0, () -> Solution.previous(1, 3));
      }
    }
  reference: |
    class Solution {
      static int previous(int current, int count) {
        return Math.floorMod(current - 1, count);
      }
    }

- id: progressive-tax
  tags: [hard, money]
  input: |
    Return the tax on an income: nothing on the first 10000, 10% on the next 20000 and 30% on the rest, each part rounded down.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int tax(int income) {
        int middle = Math.max(0, income - 10000);
        int upper = Math.max(0, income - 30000);
        return middle / 10 + upper * 3 / 10;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("tax(5000)", 0, () -> Solution.tax(5000));
        Expect.equal("tax(20000)", 1000, () -> Solution.tax(20000));
        Expect.equal("tax(40000)", 5000, () -> Solution.tax(40000));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("tax(5000)", 0, () -> Solution.tax(5000));
        Expect.equal("tax(20000)", 1000, () -> Solution.tax(20000));
        Expect.equal("tax(40000)", 5000, () -> Solution.tax(40000));
        Expect.equal("tax(30000)", 2000, () -> Solution.tax(30000));
        Expect.equal("tax(100000)", 23000, () -> Solution.tax(100000));
        Expect.equal("tax(10000)", 0, () -> Solution.tax(10000));
      }
    }
  reference: |
    class Solution {
      static int tax(int income) {
        int middle = Math.max(0, Math.min(income, 30000) - 10000);
        int upper = Math.max(0, income - 30000);
        return middle / 10 + upper * 3 / 10;
      }
    }

- id: roman-numeral-value
  tags: [hard, parsing]
  input: |
    Return the value of a valid Roman numeral.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int roman(String numeral) {
        int[] values = {1, 5, 10, 50, 100, 500, 1000};
        int total = 0;
        int previous = 0;
        for (char c : numeral.toCharArray()) {
          int value = values["IVXLCDM".indexOf(c)];
          total += value;
          if (previous < value) {
            total -= previous;
          }
          previous = value;
        }
        return total;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("roman(\"VI\")", 6, () -> Solution.roman("VI"));
        Expect.equal("roman(\"IV\")", 4, () -> Solution.roman("IV"));
        Expect.equal("roman(\"XC\")", 90, () -> Solution.roman("XC"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("roman(\"VI\")", 6, () -> Solution.roman("VI"));
        Expect.equal("roman(\"IV\")", 4, () -> Solution.roman("IV"));
        Expect.equal("roman(\"XC\")", 90, () -> Solution.roman("XC"));
        Expect.equal("roman(\"MCMXCIV\")", 1994, () -> Solution.roman("MCMXCIV"));
        Expect.equal("roman(\"III\")", 3, () -> Solution.roman("III"));
        Expect.equal("roman(\"XLII\")", 42, () -> Solution.roman("XLII"));
      }
    }
  reference: |
    class Solution {
      static int roman(String numeral) {
        int[] values = {1, 5, 10, 50, 100, 500, 1000};
        int total = 0;
        int previous = 0;
        for (char c : numeral.toCharArray()) {
          int value = values["IVXLCDM".indexOf(c)];
          total += value;
          if (previous < value) {
            total -= 2 * previous;
          }
          previous = value;
        }
        return total;
      }
    }

- id: row-sums
  tags: [typical, grids]
  input: |
    Return the sum of each row of a table.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int[] rowSums(int[][] table) {
        int[] sums = new int[table.length];
        for (int row = 0; row < table.length; row++) {
          for (int col = 0; col < table[row].length; col++) {
            sums[col] += table[row][col];
          }
        }
        return sums;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("rowSums([[1, 2], [3, 4]])", new int[] {3, 7}, () -> Solution.rowSums(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("rowSums([[5]])", new int[] {5}, () -> Solution.rowSums(new int[][] {{5}}));
        Expect.equal("rowSums([[1, 1, 1]])", new int[] {3}, () -> Solution.rowSums(new int[][] {{1, 1, 1}}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("rowSums([[1, 2], [3, 4]])", new int[] {3, 7}, () -> Solution.rowSums(new int[][] {{1, 2}, {3, 4}}));
        Expect.equal("rowSums([[5]])", new int[] {5}, () -> Solution.rowSums(new int[][] {{5}}));
        Expect.equal("rowSums([[1, 1, 1]])", new int[] {3}, () -> Solution.rowSums(new int[][] {{1, 1, 1}}));
        Expect.equal("rowSums([])", new int[] {}, () -> Solution.rowSums(new int[][] {}));
        Expect.equal("rowSums([[1], [2], [3]])", new int[] {1, 2, 3}, () -> Solution.rowSums(new int[][] {{1}, {2}, {3}}));
        Expect.equal("rowSums([[], [4, 4]])", new int[] {0, 8}, () -> Solution.rowSums(new int[][] {{}, {4, 4}}));
      }
    }
  reference: |
    class Solution {
      static int[] rowSums(int[][] table) {
        int[] sums = new int[table.length];
        for (int row = 0; row < table.length; row++) {
          for (int col = 0; col < table[row].length; col++) {
            sums[row] += table[row][col];
          }
        }
        return sums;
      }
    }

- id: run-length-encode
  tags: [hard, strings]
  input: |
    Encode each run of equal characters as the character followed by the run's length.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String encode(String text) {
        StringBuilder result = new StringBuilder();
        int start = 0;
        for (int i = 1; i < text.length(); i++) {
          if (i == text.length() || text.charAt(i) != text.charAt(start)) {
            result.append(text.charAt(i)).append(i - start);
            start = i;
          }
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("encode(\"aab\")", "a2b1", () -> Solution.encode("aab"));
        Expect.equal("encode(\"\")", "", () -> Solution.encode(""));
        Expect.equal("encode(\"zzz\")", "z3", () -> Solution.encode("zzz"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("encode(\"aab\")", "a2b1", () -> Solution.encode("aab"));
        Expect.equal("encode(\"\")", "", () -> Solution.encode(""));
        Expect.equal("encode(\"zzz\")", "z3", () -> Solution.encode("zzz"));
        Expect.equal("encode(\"abc\")", "a1b1c1", () -> Solution.encode("abc"));
        Expect.equal("encode(\"x\")", "x1", () -> Solution.encode("x"));
        Expect.equal("encode(\"aabbaa\")", "a2b2a2", () -> Solution.encode("aabbaa"));
      }
    }
  reference: |
    class Solution {
      static String encode(String text) {
        StringBuilder result = new StringBuilder();
        int start = 0;
        for (int i = 1; i <= text.length(); i++) {
          if (i == text.length() || text.charAt(i) != text.charAt(start)) {
            result.append(text.charAt(start)).append(i - start);
            start = i;
          }
        }
        return result.toString();
      }
    }

- id: second-largest
  tags: [hard, arrays]
  input: |
    Return the second largest distinct value. The array holds at least two distinct values.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int secondLargest(int[] values) {
        int first = Integer.MIN_VALUE;
        int second = Integer.MIN_VALUE;
        for (int value : values) {
          if (value > first) {
            first = value;
          } else if (value < first && value > second) {
            second = value;
          }
        }
        return second;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("secondLargest([5, 3, 1])", 3, () -> Solution.secondLargest(new int[] {5, 3, 1}));
        Expect.equal("secondLargest([1, 2, 3])", 2, () -> Solution.secondLargest(new int[] {1, 2, 3}));
        Expect.equal("secondLargest([4, 4, 2])", 2, () -> Solution.secondLargest(new int[] {4, 4, 2}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("secondLargest([5, 3, 1])", 3, () -> Solution.secondLargest(new int[] {5, 3, 1}));
        Expect.equal("secondLargest([1, 2, 3])", 2, () -> Solution.secondLargest(new int[] {1, 2, 3}));
        Expect.equal("secondLargest([4, 4, 2])", 2, () -> Solution.secondLargest(new int[] {4, 4, 2}));
        Expect.equal("secondLargest([-2, -1])", -2, () -> Solution.secondLargest(new int[] {-2, -1}));
        Expect.equal("secondLargest([7, 9, 9])", 7, () -> Solution.secondLargest(new int[] {7, 9, 9}));
        Expect.equal("secondLargest([8, 1, 10, 3])", 8, () -> Solution.secondLargest(new int[] {8, 1, 10, 3}));
      }
    }
  reference: |
    class Solution {
      static int secondLargest(int[] values) {
        int first = Integer.MIN_VALUE;
        int second = Integer.MIN_VALUE;
        for (int value : values) {
          if (value > first) {
            second = first;
            first = value;
          } else if (value < first && value > second) {
            second = value;
          }
        }
        return second;
      }
    }

- id: slug-from-title
  tags: [typical, strings]
  input: |
    Turn a title into a slug: lower case, with a hyphen for each space.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String slug(String title) {
        return title.toLowerCase().replace('-', ' ');
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("slug(\"Hello World\")", "hello-world", () -> Solution.slug("Hello World"));
        Expect.equal("slug(\"One\")", "one", () -> Solution.slug("One"));
        Expect.equal("slug(\"a b c\")", "a-b-c", () -> Solution.slug("a b c"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("slug(\"Hello World\")", "hello-world", () -> Solution.slug("Hello World"));
        Expect.equal("slug(\"One\")", "one", () -> Solution.slug("One"));
        Expect.equal("slug(\"a b c\")", "a-b-c", () -> Solution.slug("a b c"));
        Expect.equal("slug(\"\")", "", () -> Solution.slug(""));
        Expect.equal("slug(\"Re-run It\")", "re-run-it", () -> Solution.slug("Re-run It"));
        Expect.equal("slug(\"X Y\")", "x-y", () -> Solution.slug("X Y"));
      }
    }
  reference: |
    class Solution {
      static String slug(String title) {
        return title.toLowerCase().replace(' ', '-');
      }
    }

- id: stock-lookup
  tags: [boundary, collections]
  input: |
    Return how many of the item are in stock. An item that is not listed has none.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.Map;

    class Solution {
      static int inStock(Map<String, Integer> stock, String item) {
        return stock.get(item);
      }
    }
    ```
  test: |
    import java.util.Map;

    class Main {
      public static void main(String[] args) {
        Expect.equal("inStock({\"nut\": 4}, \"nut\")", 4, () -> Solution.inStock(Map.of("nut", 4), "nut"));
        Expect.equal("inStock({\"nut\": 4}, \"bolt\")", 0, () -> Solution.inStock(Map.of("nut", 4), "bolt"));
        Expect.equal("inStock({\"a\": 1, \"b\": 2}, \"b\")", 2, () -> Solution.inStock(Map.of("a", 1, "b", 2), "b"));
      }
    }
  hidden_test: |
    import java.util.Map;

    class Main {
      public static void main(String[] args) {
        Expect.equal("inStock({\"nut\": 4}, \"nut\")", 4, () -> Solution.inStock(Map.of("nut", 4), "nut"));
        Expect.equal("inStock({\"nut\": 4}, \"bolt\")", 0, () -> Solution.inStock(Map.of("nut", 4), "bolt"));
        Expect.equal("inStock({\"a\": 1, \"b\": 2}, \"b\")", 2, () -> Solution.inStock(Map.of("a", 1, "b", 2), "b"));
        Expect.equal("inStock({}, \"x\")", 0, () -> Solution.inStock(Map.of(), "x"));
        Expect.equal("inStock({\"z\": 0}, \"z\")", 0, () -> Solution.inStock(Map.of("z", 0), "z"));
        Expect.equal("inStock({\"k\": 3}, \"K\")", 0, () -> Solution.inStock(Map.of("k", 3), "K"));
      }
    }
  reference: |
    import java.util.Map;

    class Solution {
      static int inStock(Map<String, Integer> stock, String item) {
        return stock.getOrDefault(item, 0);
      }
    }

- id: strip-prefix
  tags: [boundary, strings]
  input: |
    Remove the prefix from the text if the text starts with it.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String stripPrefix(String text, String prefix) {
        if (text.startsWith(prefix)) {
          return text.substring(prefix.length() + 1);
        }
        return text;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("stripPrefix(\"unhappy\", \"un\")", "happy", () -> Solution.stripPrefix("unhappy", "un"));
        Expect.equal("stripPrefix(\"cat\", \"dog\")", "cat", () -> Solution.stripPrefix("cat", "dog"));
        Expect.equal("stripPrefix(\"ab\", \"ab\")", "", () -> Solution.stripPrefix("ab", "ab"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("stripPrefix(\"unhappy\", \"un\")", "happy", () -> Solution.stripPrefix("unhappy", "un"));
        Expect.equal("stripPrefix(\"cat\", \"dog\")", "cat", () -> Solution.stripPrefix("cat", "dog"));
        Expect.equal("stripPrefix(\"ab\", \"ab\")", "", () -> Solution.stripPrefix("ab", "ab"));
        Expect.equal("stripPrefix(\"x\", \"\")", "x", () -> Solution.stripPrefix("x", ""));
        Expect.equal("stripPrefix(\"--flag\", \"--\")", "flag", () -> Solution.stripPrefix("--flag", "--"));
        Expect.equal("stripPrefix(\"\", \"a\")", "", () -> Solution.stripPrefix("", "a"));
      }
    }
  reference: |
    class Solution {
      static String stripPrefix(String text, String prefix) {
        if (text.startsWith(prefix)) {
          return text.substring(prefix.length());
        }
        return text;
      }
    }

- id: sum-csv-numbers
  tags: [boundary, parsing]
  input: |
    Add up the comma-separated whole numbers in the text. An empty text adds up to 0.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int sumCsv(String text) {
        int sum = 0;
        for (String part : text.split(",")) {
          sum += Integer.parseInt(part);
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumCsv(\"1,2,3\")", 6, () -> Solution.sumCsv("1,2,3"));
        Expect.equal("sumCsv(\"\")", 0, () -> Solution.sumCsv(""));
        Expect.equal("sumCsv(\"-4\")", -4, () -> Solution.sumCsv("-4"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumCsv(\"1,2,3\")", 6, () -> Solution.sumCsv("1,2,3"));
        Expect.equal("sumCsv(\"\")", 0, () -> Solution.sumCsv(""));
        Expect.equal("sumCsv(\"-4\")", -4, () -> Solution.sumCsv("-4"));
        Expect.equal("sumCsv(\"10,-10\")", 0, () -> Solution.sumCsv("10,-10"));
        Expect.equal("sumCsv(\"7\")", 7, () -> Solution.sumCsv("7"));
        Expect.equal("sumCsv(\"0,0,1\")", 1, () -> Solution.sumCsv("0,0,1"));
      }
    }
  reference: |
    class Solution {
      static int sumCsv(String text) {
        if (text.isEmpty()) {
          return 0;
        }
        int sum = 0;
        for (String part : text.split(",")) {
          sum += Integer.parseInt(part);
        }
        return sum;
      }
    }

- id: sum-of-evens
  tags: [typical, arrays]
  input: |
    Add up the even values.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int sumEvens(int[] values) {
        int sum = 0;
        for (int value : values) {
          if (value % 2 != 0) {
            sum += value;
          }
        }
        return sum;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumEvens([1, 2, 3, 4])", 6, () -> Solution.sumEvens(new int[] {1, 2, 3, 4}));
        Expect.equal("sumEvens([])", 0, () -> Solution.sumEvens(new int[] {}));
        Expect.equal("sumEvens([5])", 0, () -> Solution.sumEvens(new int[] {5}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("sumEvens([1, 2, 3, 4])", 6, () -> Solution.sumEvens(new int[] {1, 2, 3, 4}));
        Expect.equal("sumEvens([])", 0, () -> Solution.sumEvens(new int[] {}));
        Expect.equal("sumEvens([5])", 0, () -> Solution.sumEvens(new int[] {5}));
        Expect.equal("sumEvens([-2, 8])", 6, () -> Solution.sumEvens(new int[] {-2, 8}));
        Expect.equal("sumEvens([7, 9, 10])", 10, () -> Solution.sumEvens(new int[] {7, 9, 10}));
        Expect.equal("sumEvens([0])", 0, () -> Solution.sumEvens(new int[] {0}));
      }
    }
  reference: |
    class Solution {
      static int sumEvens(int[] values) {
        int sum = 0;
        for (int value : values) {
          if (value % 2 == 0) {
            sum += value;
          }
        }
        return sum;
      }
    }

- id: swap-case
  tags: [typical, strings]
  input: |
    Turn upper-case letters into lower case and lower-case letters into upper case.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String swapCase(String text) {
        StringBuilder result = new StringBuilder();
        for (char c : text.toCharArray()) {
          if (Character.isLowerCase(c)) {
            result.append(Character.toLowerCase(c));
          } else {
            result.append(Character.toUpperCase(c));
          }
        }
        return result.toString();
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("swapCase(\"aB\")", "Ab", () -> Solution.swapCase("aB"));
        Expect.equal("swapCase(\"12\")", "12", () -> Solution.swapCase("12"));
        Expect.equal("swapCase(\"Java\")", "jAVA", () -> Solution.swapCase("Java"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("swapCase(\"aB\")", "Ab", () -> Solution.swapCase("aB"));
        Expect.equal("swapCase(\"12\")", "12", () -> Solution.swapCase("12"));
        Expect.equal("swapCase(\"Java\")", "jAVA", () -> Solution.swapCase("Java"));
        Expect.equal("swapCase(\"\")", "", () -> Solution.swapCase(""));
        Expect.equal("swapCase(\"X y\")", "x Y", () -> Solution.swapCase("X y"));
        Expect.equal("swapCase(\"zz\")", "ZZ", () -> Solution.swapCase("zz"));
      }
    }
  reference: |
    class Solution {
      static String swapCase(String text) {
        StringBuilder result = new StringBuilder();
        for (char c : text.toCharArray()) {
          if (Character.isUpperCase(c)) {
            result.append(Character.toLowerCase(c));
          } else {
            result.append(Character.toUpperCase(c));
          }
        }
        return result.toString();
      }
    }

- id: toggle-bit
  tags: [typical, bits]
  input: |
    Flip the bit at the given position, where position 0 is the lowest.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int toggle(int flags, int position) {
        return flags | (1 << position);
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("toggle(0, 2)", 4, () -> Solution.toggle(0, 2));
        Expect.equal("toggle(5, 0)", 4, () -> Solution.toggle(5, 0));
        Expect.equal("toggle(7, 1)", 5, () -> Solution.toggle(7, 1));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("toggle(0, 2)", 4, () -> Solution.toggle(0, 2));
        Expect.equal("toggle(5, 0)", 4, () -> Solution.toggle(5, 0));
        Expect.equal("toggle(7, 1)", 5, () -> Solution.toggle(7, 1));
        Expect.equal("toggle(8, 3)", 0, () -> Solution.toggle(8, 3));
        Expect.equal("toggle(8, 0)", 9, () -> Solution.toggle(8, 0));
        Expect.equal("toggle(-1, 0)", -2, () -> Solution.toggle(-1, 0));
      }
    }
  reference: |
    class Solution {
      static int toggle(int flags, int position) {
        return flags ^ (1 << position);
      }
    }

- id: unquote-text
  tags: [boundary, parsing]
  input: |
    Remove one pair of single quotes from around the text, if it has such a pair.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static String unquote(String text) {
        if (text.length() >= 1 && text.startsWith("'") && text.endsWith("'")) {
          return text.substring(1, text.length() - 1);
        }
        return text;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("unquote(\"'a'\")", "a", () -> Solution.unquote("'a'"));
        Expect.equal("unquote(\"'\")", "'", () -> Solution.unquote("'"));
        Expect.equal("unquote(\"b\")", "b", () -> Solution.unquote("b"));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("unquote(\"'a'\")", "a", () -> Solution.unquote("'a'"));
        Expect.equal("unquote(\"'\")", "'", () -> Solution.unquote("'"));
        Expect.equal("unquote(\"b\")", "b", () -> Solution.unquote("b"));
        Expect.equal("unquote(\"''\")", "", () -> Solution.unquote("''"));
        Expect.equal("unquote(\"\")", "", () -> Solution.unquote(""));
        Expect.equal("unquote(\"'open\")", "'open", () -> Solution.unquote("'open"));
      }
    }
  reference: |
    class Solution {
      static String unquote(String text) {
        if (text.length() >= 2 && text.startsWith("'") && text.endsWith("'")) {
          return text.substring(1, text.length() - 1);
        }
        return text;
      }
    }

- id: valid-triangle
  tags: [boundary, geometry]
  input: |
    Tell whether three positive lengths form a triangle with an area above zero.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static boolean isTriangle(int a, int b, int c) {
        return a + b > c && a + c >= b && b + c > a;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isTriangle(3, 4, 5)", true, () -> Solution.isTriangle(3, 4, 5));
        Expect.equal("isTriangle(1, 3, 2)", false, () -> Solution.isTriangle(1, 3, 2));
        Expect.equal("isTriangle(1, 1, 9)", false, () -> Solution.isTriangle(1, 1, 9));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("isTriangle(3, 4, 5)", true, () -> Solution.isTriangle(3, 4, 5));
        Expect.equal("isTriangle(1, 3, 2)", false, () -> Solution.isTriangle(1, 3, 2));
        Expect.equal("isTriangle(1, 1, 9)", false, () -> Solution.isTriangle(1, 1, 9));
        Expect.equal("isTriangle(1, 2, 3)", false, () -> Solution.isTriangle(1, 2, 3));
        Expect.equal("isTriangle(2, 2, 2)", true, () -> Solution.isTriangle(2, 2, 2));
        Expect.equal("isTriangle(5, 10, 5)", false, () -> Solution.isTriangle(5, 10, 5));
      }
    }
  reference: |
    class Solution {
      static boolean isTriangle(int a, int b, int c) {
        return a + b > c && a + c > b && b + c > a;
      }
    }

- id: value-range
  tags: [typical, arrays]
  input: |
    Return the largest value minus the smallest value of a non-empty array.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int spread(int[] values) {
        int low = values[0];
        int high = values[0];
        for (int value : values) {
          low = Math.min(low, value);
          high = Math.max(low, value);
        }
        return high - low;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("spread([1, 9, 4])", 8, () -> Solution.spread(new int[] {1, 9, 4}));
        Expect.equal("spread([5])", 0, () -> Solution.spread(new int[] {5}));
        Expect.equal("spread([2, 6])", 4, () -> Solution.spread(new int[] {2, 6}));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("spread([1, 9, 4])", 8, () -> Solution.spread(new int[] {1, 9, 4}));
        Expect.equal("spread([5])", 0, () -> Solution.spread(new int[] {5}));
        Expect.equal("spread([2, 6])", 4, () -> Solution.spread(new int[] {2, 6}));
        Expect.equal("spread([8, 3])", 5, () -> Solution.spread(new int[] {8, 3}));
        Expect.equal("spread([-4, 10, 0, 1])", 14, () -> Solution.spread(new int[] {-4, 10, 0, 1}));
        Expect.equal("spread([7, 7])", 0, () -> Solution.spread(new int[] {7, 7}));
      }
    }
  reference: |
    class Solution {
      static int spread(int[] values) {
        int low = values[0];
        int high = values[0];
        for (int value : values) {
          low = Math.min(low, value);
          high = Math.max(high, value);
        }
        return high - low;
      }
    }

- id: withdraw-funds
  tags: [boundary, money]
  input: |
    Return the balance after a withdrawal. Throw IllegalArgumentException if the amount is more than the balance.

    This class has a fault. Reply with the whole corrected class.

    ```java
    class Solution {
      static int withdraw(int balance, int amount) {
        if (amount >= balance) {
          throw new IllegalArgumentException("insufficient funds");
        }
        return balance - amount;
      }
    }
    ```
  test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("withdraw(100, 30)", 70, () -> Solution.withdraw(100, 30));
        Expect.equal("withdraw(50, 50)", 0, () -> Solution.withdraw(50, 50));
        Expect.thrown("withdraw(10, 20)", IllegalArgumentException.class, () -> Solution.withdraw(10, 20));
      }
    }
  hidden_test: |
    class Main {
      public static void main(String[] args) {
        Expect.equal("withdraw(100, 30)", 70, () -> Solution.withdraw(100, 30));
        Expect.equal("withdraw(50, 50)", 0, () -> Solution.withdraw(50, 50));
        Expect.thrown("withdraw(10, 20)", IllegalArgumentException.class, () -> Solution.withdraw(10, 20));
        Expect.equal("withdraw(0, 0)", 0, () -> Solution.withdraw(0, 0));
        Expect.thrown("withdraw(5, 6)", IllegalArgumentException.class, () -> Solution.withdraw(5, 6));
        Expect.equal("withdraw(9, 8)", 1, () -> Solution.withdraw(9, 8));
      }
    }
  reference: |
    class Solution {
      static int withdraw(int balance, int amount) {
        if (amount > balance) {
          throw new IllegalArgumentException("insufficient funds");
        }
        return balance - amount;
      }
    }

- id: word-frequencies
  tags: [typical, collections]
  input: |
    Count how often each word occurs.

    This class has a fault. Reply with the whole corrected class.

    ```java
    import java.util.HashMap;
    import java.util.Map;

    class Solution {
      static Map<String, Integer> frequencies(String[] words) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) {
          counts.put(word, counts.getOrDefault(word, 1) + 1);
        }
        return counts;
      }
    }
    ```
  test: |
    import java.util.Map;

    class Main {
      public static void main(String[] args) {
        Expect.equal("frequencies([\"a\", \"b\", \"a\"])", Map.of("a", 2, "b", 1), () -> Solution.frequencies(new String[] {"a", "b", "a"}));
        Expect.equal("frequencies([])", Map.of(), () -> Solution.frequencies(new String[] {}));
        Expect.equal("frequencies([\"x\"])", Map.of("x", 1), () -> Solution.frequencies(new String[] {"x"}));
      }
    }
  hidden_test: |
    import java.util.Map;

    class Main {
      public static void main(String[] args) {
        Expect.equal("frequencies([\"a\", \"b\", \"a\"])", Map.of("a", 2, "b", 1), () -> Solution.frequencies(new String[] {"a", "b", "a"}));
        Expect.equal("frequencies([])", Map.of(), () -> Solution.frequencies(new String[] {}));
        Expect.equal("frequencies([\"x\"])", Map.of("x", 1), () -> Solution.frequencies(new String[] {"x"}));
        Expect.equal("frequencies([\"q\", \"q\", \"q\"])", Map.of("q", 3), () -> Solution.frequencies(new String[] {"q", "q", "q"}));
        Expect.equal("frequencies([\"A\", \"a\"])", Map.of("A", 1, "a", 1), () -> Solution.frequencies(new String[] {"A", "a"}));
        Expect.equal("frequencies([\"\"])", Map.of("", 1), () -> Solution.frequencies(new String[] {""}));
      }
    }
  reference: |
    import java.util.HashMap;
    import java.util.Map;

    class Solution {
      static Map<String, Integer> frequencies(String[] words) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) {
          counts.put(word, counts.getOrDefault(word, 0) + 1);
        }
        return counts;
      }
    }
