# Python function tasks, canary set. Held out for the gate: never tune on these.
# The tasks, their tests, references and pitfalls are model-written.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: mean
  input: |
    Write the Python function `mean(values)`.

    Compute the arithmetic mean of a list of numbers; with nothing to average, the result is None.
  test: |
    from solution import mean

    def test_example_1():
        assert mean([1, 2, 3]) == 2

    def test_example_2():
        assert mean([1, 2]) == 1.5

    def test_empty_list():
        assert mean([]) is None
  hidden_test: |
    from solution import mean

    def test_example_1():
        assert mean([1, 2, 3]) == 2

    def test_example_2():
        assert mean([1, 2]) == 1.5

    def test_empty_list():
        assert mean([]) is None

    def test_hidden_1():
        assert mean([0]) == 0

    def test_hidden_2():
        assert mean([-4, 1]) == -1.5
  reference: |
    def mean(values):
        return sum(values) / len(values) if values else None
  pitfall: |
    def mean(values):
        return sum(values) / len(values)

- id: page-count
  input: |
    Write the Python function `page_count(items, per_page)`.

    How many pages does it take to show that many items? No items need no pages.
  test: |
    from solution import page_count

    def test_example_1():
        assert page_count(11, 5) == 3

    def test_example_2():
        assert page_count(1, 10) == 1

    def test_exact_fit():
        assert page_count(20, 10) == 2
  hidden_test: |
    from solution import page_count

    def test_example_1():
        assert page_count(11, 5) == 3

    def test_example_2():
        assert page_count(1, 10) == 1

    def test_exact_fit():
        assert page_count(20, 10) == 2

    def test_hidden_1():
        assert page_count(0, 10) == 0

    def test_hidden_2():
        assert page_count(7, 1) == 7
  reference: |
    def page_count(items, per_page):
        return -(-items // per_page)
  pitfall: |
    def page_count(items, per_page):
        return items // per_page + 1

- id: is-palindrome
  input: |
    Write the Python function `is_palindrome(phrase)`.

    Check whether a phrase reads the same backwards, looking only at letters and digits and ignoring case.
  test: |
    from solution import is_palindrome

    def test_example_1():
        assert is_palindrome('Level') is True

    def test_example_2():
        assert is_palindrome('levels') is False

    def test_punctuation():
        assert is_palindrome('No lemon, no melon!') is True
  hidden_test: |
    from solution import is_palindrome

    def test_example_1():
        assert is_palindrome('Level') is True

    def test_example_2():
        assert is_palindrome('levels') is False

    def test_punctuation():
        assert is_palindrome('No lemon, no melon!') is True

    def test_hidden_1():
        assert is_palindrome('') is True

    def test_hidden_2():
        assert is_palindrome('1a2') is False
  reference: |
    def is_palindrome(phrase):
        kept = [char.lower() for char in phrase if char.isalnum()]
        return kept == kept[::-1]
  pitfall: |
    def is_palindrome(phrase):
        kept = phrase.lower().replace(' ', '')
        return kept == kept[::-1]

- id: remove-suffix
  input: |
    Write the Python function `remove_suffix(text, suffix)`.

    Cut one copy of the suffix from the end of the text, if the text ends with it.
  test: |
    from solution import remove_suffix

    def test_example_1():
        assert remove_suffix('main.py', '.py') == 'main'

    def test_example_2():
        assert remove_suffix('notes', '.md') == 'notes'

    def test_shared_letters():
        assert remove_suffix('text.txt', '.txt') == 'text'
  hidden_test: |
    from solution import remove_suffix

    def test_example_1():
        assert remove_suffix('main.py', '.py') == 'main'

    def test_example_2():
        assert remove_suffix('notes', '.md') == 'notes'

    def test_shared_letters():
        assert remove_suffix('text.txt', '.txt') == 'text'

    def test_hidden_1():
        assert remove_suffix('abc', '') == 'abc'

    def test_hidden_2():
        assert remove_suffix('hahaha', 'ha') == 'haha'
  reference: |
    def remove_suffix(text, suffix):
        return text[:len(text) - len(suffix)] if text.endswith(suffix) else text
  pitfall: |
    def remove_suffix(text, suffix):
        return text.rstrip(suffix)

- id: digit-sum
  input: |
    Write the Python function `digit_sum(number)`.

    Add up the decimal digits of any integer, disregarding its sign.
  test: |
    from solution import digit_sum

    def test_example_1():
        assert digit_sum(123) == 6

    def test_example_2():
        assert digit_sum(0) == 0

    def test_negative():
        assert digit_sum(-45) == 9
  hidden_test: |
    from solution import digit_sum

    def test_example_1():
        assert digit_sum(123) == 6

    def test_example_2():
        assert digit_sum(0) == 0

    def test_negative():
        assert digit_sum(-45) == 9

    def test_hidden_1():
        assert digit_sum(1000000) == 1

    def test_hidden_2():
        assert digit_sum(-999) == 27
  reference: |
    def digit_sum(number):
        return sum(int(digit) for digit in str(abs(number)))
  pitfall: |
    def digit_sum(number):
        return sum(int(digit) for digit in str(number))

- id: first-index
  input: |
    Write the Python function `first_index(ordered, target)`.

    Locate the lowest index of the target in an ascending list, or give -1 if it is absent.
  test: |
    from solution import first_index

    def test_example_1():
        assert first_index([1, 3, 5], 5) == 2

    def test_example_2():
        assert first_index([1, 3], 2) == -1

    def test_duplicates():
        assert first_index([2, 2, 2], 2) == 0
  hidden_test: |
    from solution import first_index

    def test_example_1():
        assert first_index([1, 3, 5], 5) == 2

    def test_example_2():
        assert first_index([1, 3], 2) == -1

    def test_duplicates():
        assert first_index([2, 2, 2], 2) == 0

    def test_hidden_1():
        assert first_index([], 1) == -1

    def test_hidden_2():
        assert first_index([1, 4, 4, 4, 9], 4) == 1

    def test_hidden_3():
        assert first_index([1], 8) == -1
  reference: |
    def first_index(ordered, target):
        from bisect import bisect_left
        at = bisect_left(ordered, target)
        return at if at < len(ordered) and ordered[at] == target else -1
  pitfall: |
    def first_index(ordered, target):
        low, high = 0, len(ordered) - 1
        while low <= high:
            mid = (low + high) // 2
            if ordered[mid] == target:
                return mid
            low, high = (mid + 1, high) if ordered[mid] < target else (low, mid - 1)
        return -1

- id: are-anagrams
  input: |
    Write the Python function `are_anagrams(first, second)`.

    Two strings are anagrams if one is a rearrangement of the other's characters. Case matters. Return a bool.
  test: |
    from solution import are_anagrams

    def test_example_1():
        assert are_anagrams('listen', 'silent') is True

    def test_example_2():
        assert are_anagrams('cat', 'dog') is False

    def test_letter_counts():
        assert are_anagrams('aab', 'abb') is False
  hidden_test: |
    from solution import are_anagrams

    def test_example_1():
        assert are_anagrams('listen', 'silent') is True

    def test_example_2():
        assert are_anagrams('cat', 'dog') is False

    def test_letter_counts():
        assert are_anagrams('aab', 'abb') is False

    def test_hidden_1():
        assert are_anagrams('', '') is True

    def test_hidden_2():
        assert are_anagrams('Ab', 'ab') is False
  reference: |
    def are_anagrams(first, second):
        return sorted(first) == sorted(second)
  pitfall: |
    def are_anagrams(first, second):
        return set(first) == set(second)

- id: format-cents
  input: |
    Write the Python function `format_cents(cents)`.

    Show an integer amount of cents as dollars with thousands separators, like '$1,234.50'. A minus sign goes before the dollar sign.
  test: |
    from solution import format_cents

    def test_example_1():
        assert format_cents(123450) == '$1,234.50'

    def test_example_2():
        assert format_cents(7) == '$0.07'

    def test_negative():
        assert format_cents(-250) == '-$2.50'
  hidden_test: |
    from solution import format_cents

    def test_example_1():
        assert format_cents(123450) == '$1,234.50'

    def test_example_2():
        assert format_cents(7) == '$0.07'

    def test_negative():
        assert format_cents(-250) == '-$2.50'

    def test_hidden_1():
        assert format_cents(0) == '$0.00'

    def test_hidden_2():
        assert format_cents(-100000001) == '-$1,000,000.01'
  reference: |
    def format_cents(cents):
        dollars, rest = divmod(abs(cents), 100)
        sign = '-' if cents < 0 else ''
        return f'{sign}${dollars:,}.{rest:02}'
  pitfall: |
    def format_cents(cents):
        return f'${cents / 100:,.2f}'

- id: count-overlapping
  input: |
    Write the Python function `count_overlapping(text, part)`.

    At how many positions of the text does the non-empty part begin? Occurrences may share characters.
  test: |
    from solution import count_overlapping

    def test_example_1():
        assert count_overlapping('abcabc', 'abc') == 2

    def test_example_2():
        assert count_overlapping('abc', 'x') == 0

    def test_overlap():
        assert count_overlapping('aaaa', 'aa') == 3
  hidden_test: |
    from solution import count_overlapping

    def test_example_1():
        assert count_overlapping('abcabc', 'abc') == 2

    def test_example_2():
        assert count_overlapping('abc', 'x') == 0

    def test_overlap():
        assert count_overlapping('aaaa', 'aa') == 3

    def test_hidden_1():
        assert count_overlapping('', 'a') == 0

    def test_hidden_2():
        assert count_overlapping('ababa', 'aba') == 2
  reference: |
    def count_overlapping(text, part):
        return sum(text.startswith(part, at) for at in range(len(text)))
  pitfall: |
    def count_overlapping(text, part):
        return text.count(part)

- id: interleave
  input: |
    Write the Python function `interleave(left, right)`.

    Build one list by taking items from two lists in turn, starting on the left. When one runs out, the rest of the other follows.
  test: |
    from solution import interleave

    def test_example_1():
        assert interleave([1, 3], [2, 4]) == [1, 2, 3, 4]

    def test_example_2():
        assert interleave([], []) == []

    def test_unequal_lengths():
        assert interleave([1], [2, 3, 4]) == [1, 2, 3, 4]
  hidden_test: |
    from solution import interleave

    def test_example_1():
        assert interleave([1, 3], [2, 4]) == [1, 2, 3, 4]

    def test_example_2():
        assert interleave([], []) == []

    def test_unequal_lengths():
        assert interleave([1], [2, 3, 4]) == [1, 2, 3, 4]

    def test_hidden_1():
        assert interleave([1, 2], []) == [1, 2]

    def test_hidden_2():
        assert interleave([None, 5], [0]) == [None, 0, 5]
  reference: |
    def interleave(left, right):
        shared = min(len(left), len(right))
        return [item for pair in zip(left, right) for item in pair] + left[shared:] + right[shared:]
  pitfall: |
    def interleave(left, right):
        return [item for pair in zip(left, right) for item in pair]

- id: parse-setting
  input: |
    Write the Python function `parse_setting(line)`.

    Read a 'key=value' line into a (key, value) tuple with both stripped of spaces. The key ends at the first equals sign; without one, raise ValueError.
  test: |
    from solution import parse_setting

    def test_example_1():
        assert parse_setting('a=1') == ('a', '1')

    def test_example_2():
        assert parse_setting(' mode = fast ') == ('mode', 'fast')

    def test_equals_in_value():
        assert parse_setting('q=x=y') == ('q', 'x=y')
  hidden_test: |
    import pytest
    from solution import parse_setting

    def test_example_1():
        assert parse_setting('a=1') == ('a', '1')

    def test_example_2():
        assert parse_setting(' mode = fast ') == ('mode', 'fast')

    def test_equals_in_value():
        assert parse_setting('q=x=y') == ('q', 'x=y')

    def test_hidden_1():
        assert parse_setting('empty=') == ('empty', '')

    def test_hidden_2():
        with pytest.raises(ValueError):
            parse_setting('oops')
  reference: |
    def parse_setting(line):
        key, value = line.split('=', 1)
        return key.strip(), value.strip()
  pitfall: |
    def parse_setting(line):
        parts = line.split('=')
        return parts[0].strip(), parts[1].strip()

- id: caesar
  input: |
    Write the Python function `caesar(text, shift)`.

    Shift each ASCII letter along the alphabet, wrapping around and keeping its case. Leave everything else alone.
  test: |
    from solution import caesar

    def test_example_1():
        assert caesar('abc', 1) == 'bcd'

    def test_example_2():
        assert caesar('Hi, 5', 2) == 'Jk, 5'

    def test_wraps_around():
        assert caesar('xyZ', 3) == 'abC'
  hidden_test: |
    from solution import caesar

    def test_example_1():
        assert caesar('abc', 1) == 'bcd'

    def test_example_2():
        assert caesar('Hi, 5', 2) == 'Jk, 5'

    def test_wraps_around():
        assert caesar('xyZ', 3) == 'abC'

    def test_hidden_1():
        assert caesar('a', -1) == 'z'

    def test_hidden_2():
        assert caesar('caf\u00e9', 27) == 'dbg\u00e9'
  reference: |
    def caesar(text, shift):
        def moved(char):
            if not (char.isascii() and char.isalpha()):
                return char
            base = ord('A' if char.isupper() else 'a')
            return chr(base + (ord(char) - base + shift) % 26)
        return ''.join(map(moved, text))
  pitfall: |
    def caesar(text, shift):
        return ''.join(chr(ord(char) + shift) if char.isalpha() else char for char in text)

- id: group-keys
  input: |
    Write the Python function `group_keys(mapping)`.

    Invert a dict: map each value to the sorted list of keys that had it.
  test: |
    from solution import group_keys

    def test_example_1():
        assert group_keys({'a': 1, 'b': 2}) == {1: ['a'], 2: ['b']}

    def test_example_2():
        assert group_keys({}) == {}

    def test_shared_value():
        assert group_keys({'y': 1, 'x': 1}) == {1: ['x', 'y']}
  hidden_test: |
    from solution import group_keys

    def test_example_1():
        assert group_keys({'a': 1, 'b': 2}) == {1: ['a'], 2: ['b']}

    def test_example_2():
        assert group_keys({}) == {}

    def test_shared_value():
        assert group_keys({'y': 1, 'x': 1}) == {1: ['x', 'y']}

    def test_hidden_1():
        assert group_keys({'c': 0, 'a': 1, 'b': 0}) == {0: ['b', 'c'], 1: ['a']}
  reference: |
    def group_keys(mapping):
        groups = {}
        for key in sorted(mapping):
            groups.setdefault(mapping[key], []).append(key)
        return groups
  pitfall: |
    def group_keys(mapping):
        return {value: [key] for key, value in mapping.items()}

- id: truncate
  input: |
    Write the Python function `truncate(text, width)`.

    Shorten text that is longer than width (at least 3) so that, with '...' at its end, it is exactly that long. Text that fits is unchanged.
  test: |
    from solution import truncate

    def test_example_1():
        assert truncate('hi', 5) == 'hi'

    def test_example_2():
        assert truncate('abcdefgh', 6) == 'abc...'

    def test_fits_exactly():
        assert truncate('hello', 5) == 'hello'
  hidden_test: |
    from solution import truncate

    def test_example_1():
        assert truncate('hi', 5) == 'hi'

    def test_example_2():
        assert truncate('abcdefgh', 6) == 'abc...'

    def test_fits_exactly():
        assert truncate('hello', 5) == 'hello'

    def test_hidden_1():
        assert truncate('abcd', 3) == '...'

    def test_hidden_2():
        assert truncate('', 3) == ''
  reference: |
    def truncate(text, width):
        return text if len(text) <= width else text[:width - 3] + '...'
  pitfall: |
    def truncate(text, width):
        return text if len(text) < width else text[:width - 3] + '...'

- id: fewest-coins
  input: |
    Write the Python function `fewest_coins(coins, amount)`.

    With unlimited coins of the given positive values, what is the smallest number that makes the amount exactly? Answer -1 if it can't be made.
  test: |
    from solution import fewest_coins

    def test_example_1():
        assert fewest_coins([1, 5, 10], 16) == 3

    def test_example_2():
        assert fewest_coins([2], 3) == -1

    def test_greedy_choice():
        assert fewest_coins([1, 3, 4], 6) == 2
  hidden_test: |
    from solution import fewest_coins

    def test_example_1():
        assert fewest_coins([1, 5, 10], 16) == 3

    def test_example_2():
        assert fewest_coins([2], 3) == -1

    def test_greedy_choice():
        assert fewest_coins([1, 3, 4], 6) == 2

    def test_hidden_1():
        assert fewest_coins([7], 0) == 0

    def test_hidden_2():
        assert fewest_coins([5, 3], 9) == 3

    def test_hidden_3():
        assert fewest_coins([], 4) == -1
  reference: |
    def fewest_coins(coins, amount):
        best = {0: 0}
        for total in range(1, amount + 1):
            options = [best[total - coin] + 1 for coin in coins if total - coin in best]
            if options:
                best[total] = min(options)
        return best.get(amount, -1)
  pitfall: |
    def fewest_coins(coins, amount):
        used = 0
        for coin in sorted(coins, reverse=True):
            count, amount = divmod(amount, coin)
            used += count
        return -1 if amount else used

- id: column-name
  input: |
    Write the Python function `column_name(index)`.

    Name a spreadsheet column from its number, where 1 is 'A' and 27 is 'AA'.
  test: |
    from solution import column_name

    def test_example_1():
        assert column_name(1) == 'A'

    def test_example_2():
        assert column_name(28) == 'AB'

    def test_multiple_of_26():
        assert column_name(52) == 'AZ'
  hidden_test: |
    from solution import column_name

    def test_example_1():
        assert column_name(1) == 'A'

    def test_example_2():
        assert column_name(28) == 'AB'

    def test_multiple_of_26():
        assert column_name(52) == 'AZ'

    def test_hidden_1():
        assert column_name(26) == 'Z'

    def test_hidden_2():
        assert column_name(702) == 'ZZ'

    def test_hidden_3():
        assert column_name(703) == 'AAA'
  reference: |
    def column_name(index):
        name = ''
        while index:
            index, letter = divmod(index - 1, 26)
            name = chr(65 + letter) + name
        return name
  pitfall: |
    def column_name(index):
        name = ''
        while index:
            index, letter = divmod(index, 26)
            name = chr(64 + letter) + name
        return name

- id: common-prefix
  input: |
    Write the Python function `common_prefix(words)`.

    Find the longest string with which every word in a list starts; '' for an empty list.
  test: |
    from solution import common_prefix

    def test_example_1():
        assert common_prefix(['flow', 'flat']) == 'fl'

    def test_example_2():
        assert common_prefix(['a', 'b']) == ''

    def test_later_word_is_shorter():
        assert common_prefix(['carpet', 'car']) == 'car'
  hidden_test: |
    from solution import common_prefix

    def test_example_1():
        assert common_prefix(['flow', 'flat']) == 'fl'

    def test_example_2():
        assert common_prefix(['a', 'b']) == ''

    def test_later_word_is_shorter():
        assert common_prefix(['carpet', 'car']) == 'car'

    def test_hidden_1():
        assert common_prefix([]) == ''

    def test_hidden_2():
        assert common_prefix(['one']) == 'one'

    def test_hidden_3():
        assert common_prefix(['x', '']) == ''
  reference: |
    def common_prefix(words):
        from os.path import commonprefix
        return commonprefix(words)
  pitfall: |
    def common_prefix(words):
        for at, char in enumerate(words[0]):
            if any(word[at] != char for word in words):
                return words[0][:at]
        return words[0]

- id: ranks
  input: |
    Write the Python function `ranks(scores)`.

    Give each score its competition rank, in the input's order. The highest is 1, ties share a rank, and the places that they fill are skipped.
  test: |
    from solution import ranks

    def test_example_1():
        assert ranks([10, 30, 20]) == [3, 1, 2]

    def test_example_2():
        assert ranks([]) == []

    def test_gap_after_tie():
        assert ranks([9, 9, 4]) == [1, 1, 3]
  hidden_test: |
    from solution import ranks

    def test_example_1():
        assert ranks([10, 30, 20]) == [3, 1, 2]

    def test_example_2():
        assert ranks([]) == []

    def test_gap_after_tie():
        assert ranks([9, 9, 4]) == [1, 1, 3]

    def test_hidden_1():
        assert ranks([5, 5]) == [1, 1]

    def test_hidden_2():
        assert ranks([1, 7, 3, 3]) == [4, 1, 2, 2]
  reference: |
    def ranks(scores):
        return [1 + sum(other > score for other in scores) for score in scores]
  pitfall: |
    def ranks(scores):
        order = sorted(set(scores), reverse=True)
        return [order.index(score) + 1 for score in scores]

- id: transpose
  input: |
    Write the Python function `transpose(rows)`.

    Swap the rows and columns of a rectangular list of lists, producing lists again.
  test: |
    from solution import transpose

    def test_example_1():
        assert transpose([[1, 2], [3, 4]]) == [[1, 3], [2, 4]]

    def test_example_2():
        assert transpose([]) == []

    def test_not_square():
        assert transpose([[1, 2, 3]]) == [[1], [2], [3]]
  hidden_test: |
    from solution import transpose

    def test_example_1():
        assert transpose([[1, 2], [3, 4]]) == [[1, 3], [2, 4]]

    def test_example_2():
        assert transpose([]) == []

    def test_not_square():
        assert transpose([[1, 2, 3]]) == [[1], [2], [3]]

    def test_hidden_1():
        assert transpose([[1], [2]]) == [[1, 2]]

    def test_hidden_2():
        assert transpose([[0]]) == [[0]]
  reference: |
    def transpose(rows):
        return [list(column) for column in zip(*rows)]
  pitfall: |
    def transpose(rows):
        size = len(rows)
        return [[rows[r][c] for r in range(size)] for c in range(size)]

- id: is-ipv4
  input: |
    Write the Python function `is_ipv4(text)`.

    Validate a dotted address: exactly four decimal numbers from 0 to 255, with no leading zeros, signs or spaces.
  test: |
    from solution import is_ipv4

    def test_example_1():
        assert is_ipv4('192.0.2.1') is True

    def test_example_2():
        assert is_ipv4('192.0.2.256') is False

    def test_leading_zero():
        assert is_ipv4('192.0.02.1') is False
  hidden_test: |
    from solution import is_ipv4

    def test_example_1():
        assert is_ipv4('192.0.2.1') is True

    def test_example_2():
        assert is_ipv4('192.0.2.256') is False

    def test_leading_zero():
        assert is_ipv4('192.0.02.1') is False

    def test_hidden_1():
        assert is_ipv4('192.0.2') is False

    def test_hidden_2():
        assert is_ipv4('192.0.2.') is False

    def test_hidden_3():
        assert is_ipv4('203.0.113.255') is True
  reference: |
    def is_ipv4(text):
        parts = text.split('.')
        allowed = {str(n) for n in range(256)}
        return len(parts) == 4 and all(part in allowed for part in parts)
  pitfall: |
    def is_ipv4(text):
        parts = text.split('.')
        return len(parts) == 4 and all(part.isdigit() and int(part) < 256 for part in parts)

- id: longest-streak
  input: |
    Write the Python function `longest_streak(days)`.

    In a list of booleans, measure the longest unbroken stretch of True.
  test: |
    from solution import longest_streak

    def test_example_1():
        assert longest_streak([True, True, False]) == 2

    def test_example_2():
        assert longest_streak([False]) == 0

    def test_streak_at_the_end():
        assert longest_streak([True, False, True, True]) == 2
  hidden_test: |
    from solution import longest_streak

    def test_example_1():
        assert longest_streak([True, True, False]) == 2

    def test_example_2():
        assert longest_streak([False]) == 0

    def test_streak_at_the_end():
        assert longest_streak([True, False, True, True]) == 2

    def test_hidden_1():
        assert longest_streak([]) == 0

    def test_hidden_2():
        assert longest_streak([True, True, True]) == 3
  reference: |
    def longest_streak(days):
        best = run = 0
        for day in days:
            run = run + 1 if day else 0
            best = max(best, run)
        return best
  pitfall: |
    def longest_streak(days):
        best = run = 0
        for day in days:
            if day:
                run += 1
            else:
                best, run = max(best, run), 0
        return best

- id: add-months
  input: |
    Write the Python function `add_months(year, month, count)`.

    Move a calendar month (1 to 12) forwards or backwards by count months, and return the (year, month) tuple reached.
  test: |
    from solution import add_months

    def test_example_1():
        assert add_months(2025, 3, 2) == (2025, 5)

    def test_example_2():
        assert add_months(2025, 11, 3) == (2026, 2)

    def test_lands_in_december():
        assert add_months(2025, 6, 6) == (2025, 12)
  hidden_test: |
    from solution import add_months

    def test_example_1():
        assert add_months(2025, 3, 2) == (2025, 5)

    def test_example_2():
        assert add_months(2025, 11, 3) == (2026, 2)

    def test_lands_in_december():
        assert add_months(2025, 6, 6) == (2025, 12)

    def test_hidden_1():
        assert add_months(2025, 1, -1) == (2024, 12)

    def test_hidden_2():
        assert add_months(2020, 12, 24) == (2022, 12)
  reference: |
    def add_months(year, month, count):
        years, index = divmod(month - 1 + count, 12)
        return year + years, index + 1
  pitfall: |
    def add_months(year, month, count):
        return year + (month + count) // 12, (month + count) % 12

- id: most-common
  input: |
    Write the Python function `most_common(words)`.

    Pick the word that occurs most often in a non-empty list. Among equally frequent words, pick the alphabetically first.
  test: |
    from solution import most_common

    def test_example_1():
        assert most_common(['a', 'b', 'b']) == 'b'

    def test_example_2():
        assert most_common(['x']) == 'x'

    def test_tie():
        assert most_common(['pear', 'fig']) == 'fig'
  hidden_test: |
    from solution import most_common

    def test_example_1():
        assert most_common(['a', 'b', 'b']) == 'b'

    def test_example_2():
        assert most_common(['x']) == 'x'

    def test_tie():
        assert most_common(['pear', 'fig']) == 'fig'

    def test_hidden_1():
        assert most_common(['c', 'b', 'c', 'b', 'a']) == 'b'
  reference: |
    def most_common(words):
        return min(words, key=lambda word: (-words.count(word), word))
  pitfall: |
    def most_common(words):
        return max(words, key=words.count)

- id: slugify
  input: |
    Write the Python function `slugify(title)`.

    Make a URL slug from ASCII text: lower case, each run of characters other than letters and digits replaced by one hyphen, and no hyphen at either end.
  test: |
    from solution import slugify

    def test_example_1():
        assert slugify('Release Notes') == 'release-notes'

    def test_example_2():
        assert slugify('a -- b') == 'a-b'

    def test_trailing_punctuation():
        assert slugify('Ready, set, go!') == 'ready-set-go'
  hidden_test: |
    from solution import slugify

    def test_example_1():
        assert slugify('Release Notes') == 'release-notes'

    def test_example_2():
        assert slugify('a -- b') == 'a-b'

    def test_trailing_punctuation():
        assert slugify('Ready, set, go!') == 'ready-set-go'

    def test_hidden_1():
        assert slugify('???') == ''

    def test_hidden_2():
        assert slugify(' snake_case 2') == 'snake-case-2'
  reference: |
    def slugify(title):
        import re
        return re.sub('[^a-z0-9]+', '-', title.lower()).strip('-')
  pitfall: |
    def slugify(title):
        import re
        return re.sub('[^a-z0-9]+', '-', title.lower())
