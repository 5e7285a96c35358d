# Python function tasks, development set. For tuning agents, prompts and lessons.
# The tasks, their tests, references and pitfalls are model-written.
# An agent sees only `input`. See docs/bundled-sets.md for the fields.

- id: sort-list
  input: |
    Write the Python function `sort_list(numbers)`.

    Return a new list with the numbers in ascending order, keeping duplicates.
  test: |
    from solution import sort_list

    def test_example_1():
        assert sort_list([3, 1, 2]) == [1, 2, 3]

    def test_example_2():
        assert sort_list([5, -1, 5]) == [-1, 5, 5]

    def test_empty_list():
        assert sort_list([]) == []
  hidden_test: |
    from solution import sort_list

    def test_example_1():
        assert sort_list([3, 1, 2]) == [1, 2, 3]

    def test_example_2():
        assert sort_list([5, -1, 5]) == [-1, 5, 5]

    def test_empty_list():
        assert sort_list([]) == []

    def test_hidden_1():
        assert sort_list([7]) == [7]

    def test_hidden_2():
        assert sort_list([10, 9, 2.5]) == [2.5, 9, 10]
  reference: |
    def sort_list(numbers):
        return sorted(numbers)
  pitfall: |
    def sort_list(numbers):
        pivot = numbers[0]
        low = [n for n in numbers[1:] if n < pivot]
        high = [n for n in numbers[1:] if n >= pivot]
        return sorted(low) + [pivot] + sorted(high)

- id: median
  input: |
    Write the Python function `median(values)`.

    Return the middle value of an unsorted list, or the mean of the two middle values. Raise ValueError if there are none.
  test: |
    from solution import median

    def test_example_1():
        assert median([3, 1, 2]) == 2

    def test_example_2():
        assert median([9]) == 9

    def test_even_length():
        assert median([4, 1, 3, 2]) == 2.5
  hidden_test: |
    import pytest
    from solution import median

    def test_example_1():
        assert median([3, 1, 2]) == 2

    def test_example_2():
        assert median([9]) == 9

    def test_even_length():
        assert median([4, 1, 3, 2]) == 2.5

    def test_hidden_1():
        with pytest.raises(ValueError):
            median([])

    def test_hidden_2():
        assert median([-5, 5]) == 0
  reference: |
    def median(values):
        if not values:
            raise ValueError('no values')
        ordered = sorted(values)
        half = len(ordered) // 2
        return (ordered[half] + ordered[-half - 1]) / 2
  pitfall: |
    def median(values):
        return sorted(values)[len(values) // 2]

- id: chunks
  input: |
    Write the Python function `chunks(items, size)`.

    Split a list into consecutive lists of the given positive size. The last one may be shorter.
  test: |
    from solution import chunks

    def test_example_1():
        assert chunks([1, 2, 3, 4], 2) == [[1, 2], [3, 4]]

    def test_example_2():
        assert chunks([], 3) == []

    def test_short_last_chunk():
        assert chunks([1, 2, 3], 2) == [[1, 2], [3]]
  hidden_test: |
    from solution import chunks

    def test_example_1():
        assert chunks([1, 2, 3, 4], 2) == [[1, 2], [3, 4]]

    def test_example_2():
        assert chunks([], 3) == []

    def test_short_last_chunk():
        assert chunks([1, 2, 3], 2) == [[1, 2], [3]]

    def test_hidden_1():
        assert chunks([1], 5) == [[1]]

    def test_hidden_2():
        assert chunks([1, 2], 1) == [[1], [2]]
  reference: |
    def chunks(items, size):
        return [items[i:i + size] for i in range(0, len(items), size)]
  pitfall: |
    def chunks(items, size):
        return [items[i * size:(i + 1) * size] for i in range(len(items) // size)]

- id: is-leap-year
  input: |
    Write the Python function `is_leap_year(year)`.

    Tell whether February has 29 days in that year of the Gregorian calendar.
  test: |
    from solution import is_leap_year

    def test_example_1():
        assert is_leap_year(2024) is True

    def test_example_2():
        assert is_leap_year(2023) is False

    def test_century():
        assert is_leap_year(1900) is False
  hidden_test: |
    from solution import is_leap_year

    def test_example_1():
        assert is_leap_year(2024) is True

    def test_example_2():
        assert is_leap_year(2023) is False

    def test_century():
        assert is_leap_year(1900) is False

    def test_hidden_1():
        assert is_leap_year(2000) is True

    def test_hidden_2():
        assert is_leap_year(2100) is False

    def test_hidden_3():
        assert is_leap_year(2400) is True
  reference: |
    def is_leap_year(year):
        return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
  pitfall: |
    def is_leap_year(year):
        return year % 4 == 0

- id: unique
  input: |
    Write the Python function `unique(items)`.

    Drop repeated items, leaving each first occurrence in its original order.
  test: |
    from solution import unique

    def test_example_1():
        assert unique([1, 1, 2]) == [1, 2]

    def test_example_2():
        assert unique([]) == []

    def test_order_is_kept():
        assert unique([3, 1, 3, 2]) == [3, 1, 2]
  hidden_test: |
    from solution import unique

    def test_example_1():
        assert unique([1, 1, 2]) == [1, 2]

    def test_example_2():
        assert unique([]) == []

    def test_order_is_kept():
        assert unique([3, 1, 3, 2]) == [3, 1, 2]

    def test_hidden_1():
        assert unique(['b', 'a', 'b']) == ['b', 'a']

    def test_hidden_2():
        assert unique([0, 0, 0]) == [0]
  reference: |
    def unique(items):
        return list(dict.fromkeys(items))
  pitfall: |
    def unique(items):
        return sorted(set(items))

- id: last-n
  input: |
    Write the Python function `last_n(items, n)`.

    Give the final n items of a list, or all of them if it has fewer. n is never negative.
  test: |
    from solution import last_n

    def test_example_1():
        assert last_n([1, 2, 3], 2) == [2, 3]

    def test_example_2():
        assert last_n([1], 4) == [1]

    def test_zero():
        assert last_n([1, 2], 0) == []
  hidden_test: |
    from solution import last_n

    def test_example_1():
        assert last_n([1, 2, 3], 2) == [2, 3]

    def test_example_2():
        assert last_n([1], 4) == [1]

    def test_zero():
        assert last_n([1, 2], 0) == []

    def test_hidden_1():
        assert last_n([], 2) == []

    def test_hidden_2():
        assert last_n([4, 5, 6], 3) == [4, 5, 6]

    def test_hidden_3():
        assert last_n([9], 0) == []
  reference: |
    def last_n(items, n):
        return items[-n:] if n else []
  pitfall: |
    def last_n(items, n):
        return items[-n:]

- id: word-count
  input: |
    Write the Python function `word_count(text)`.

    Count the words in a text. Any run of whitespace separates words.
  test: |
    from solution import word_count

    def test_example_1():
        assert word_count('one two') == 2

    def test_example_2():
        assert word_count('solo') == 1

    def test_repeated_spaces():
        assert word_count(' a   b ') == 2
  hidden_test: |
    from solution import word_count

    def test_example_1():
        assert word_count('one two') == 2

    def test_example_2():
        assert word_count('solo') == 1

    def test_repeated_spaces():
        assert word_count(' a   b ') == 2

    def test_hidden_1():
        assert word_count('') == 0

    def test_hidden_2():
        assert word_count('x\ty\nz') == 3
  reference: |
    def word_count(text):
        return len(text.split())
  pitfall: |
    def word_count(text):
        return len(text.split(' '))

- id: round-half-up
  input: |
    Write the Python function `round_half_up(number)`.

    Round a float to the nearest integer. A value exactly halfway goes away from zero.
  test: |
    from solution import round_half_up

    def test_example_1():
        assert round_half_up(1.2) == 1

    def test_example_2():
        assert round_half_up(3.7) == 4

    def test_halfway():
        assert round_half_up(2.5) == 3
  hidden_test: |
    from solution import round_half_up

    def test_example_1():
        assert round_half_up(1.2) == 1

    def test_example_2():
        assert round_half_up(3.7) == 4

    def test_halfway():
        assert round_half_up(2.5) == 3

    def test_hidden_1():
        assert round_half_up(-2.5) == -3

    def test_hidden_2():
        assert round_half_up(0.5) == 1

    def test_hidden_3():
        assert round_half_up(-0.4) == 0
  reference: |
    def round_half_up(number):
        from decimal import ROUND_HALF_UP, Decimal
        return int(Decimal(number).to_integral_value(ROUND_HALF_UP))
  pitfall: |
    def round_half_up(number):
        return round(number)

- id: second-largest
  input: |
    Write the Python function `second_largest(numbers)`.

    Find the second largest distinct number, or None when there is no such number.
  test: |
    from solution import second_largest

    def test_example_1():
        assert second_largest([1, 5, 3]) == 3

    def test_example_2():
        assert second_largest([4]) is None

    def test_repeated_maximum():
        assert second_largest([7, 7, 2]) == 2
  hidden_test: |
    from solution import second_largest

    def test_example_1():
        assert second_largest([1, 5, 3]) == 3

    def test_example_2():
        assert second_largest([4]) is None

    def test_repeated_maximum():
        assert second_largest([7, 7, 2]) == 2

    def test_hidden_1():
        assert second_largest([]) is None

    def test_hidden_2():
        assert second_largest([2, 2]) is None

    def test_hidden_3():
        assert second_largest([-1, -2]) == -2
  reference: |
    def second_largest(numbers):
        distinct = sorted(set(numbers))
        return distinct[-2] if len(distinct) > 1 else None
  pitfall: |
    def second_largest(numbers):
        return sorted(numbers)[-2] if len(numbers) > 1 else None

- id: balanced
  input: |
    Write the Python function `balanced(text)`.

    Tell whether the brackets (), [] and {} in a string are properly nested and closed. Other characters are ignored.
  test: |
    from solution import balanced

    def test_example_1():
        assert balanced('f(a[0])') is True

    def test_example_2():
        assert balanced('((') is False

    def test_crossed_pairs():
        assert balanced('([)]') is False
  hidden_test: |
    from solution import balanced

    def test_example_1():
        assert balanced('f(a[0])') is True

    def test_example_2():
        assert balanced('((') is False

    def test_crossed_pairs():
        assert balanced('([)]') is False

    def test_hidden_1():
        assert balanced('') is True

    def test_hidden_2():
        assert balanced(')(') is False

    def test_hidden_3():
        assert balanced('{[]}()') is True
  reference: |
    def balanced(text):
        closers = {'(': ')', '[': ']', '{': '}'}
        waiting = []
        for char in text:
            if char in closers:
                waiting.append(closers[char])
            elif char in ')]}' and (not waiting or waiting.pop() != char):
                return False
        return not waiting
  pitfall: |
    def balanced(text):
        return all(text.count(a) == text.count(b) for a, b in ('()', '[]', '{}'))

- id: compare-versions
  input: |
    Write the Python function `compare_versions(left, right)`.

    Compare dotted version numbers part by part, giving -1, 0 or 1 as left is older, the same or newer. A missing part counts as 0.
  test: |
    from solution import compare_versions

    def test_example_1():
        assert compare_versions('1.2', '1.3') == -1

    def test_example_2():
        assert compare_versions('2.0', '2.0') == 0

    def test_two_digit_part():
        assert compare_versions('1.10', '1.9') == 1
  hidden_test: |
    from solution import compare_versions

    def test_example_1():
        assert compare_versions('1.2', '1.3') == -1

    def test_example_2():
        assert compare_versions('2.0', '2.0') == 0

    def test_two_digit_part():
        assert compare_versions('1.10', '1.9') == 1

    def test_hidden_1():
        assert compare_versions('1', '1.0.0') == 0

    def test_hidden_2():
        assert compare_versions('1.0.1', '1') == 1

    def test_hidden_3():
        assert compare_versions('9', '10') == -1
  reference: |
    def compare_versions(left, right):
        from itertools import zip_longest
        for a, b in zip_longest(left.split('.'), right.split('.'), fillvalue='0'):
            if int(a) != int(b):
                return 1 if int(a) > int(b) else -1
        return 0
  pitfall: |
    def compare_versions(left, right):
        return (left > right) - (left < right)

- id: rotate-right
  input: |
    Write the Python function `rotate_right(items, steps)`.

    Return a list moved to the right by a non-negative number of steps, with items that fall off the end coming back at the front.
  test: |
    from solution import rotate_right

    def test_example_1():
        assert rotate_right([1, 2, 3], 1) == [3, 1, 2]

    def test_example_2():
        assert rotate_right([1, 2], 0) == [1, 2]

    def test_more_steps_than_items():
        assert rotate_right([1, 2, 3], 5) == [2, 3, 1]
  hidden_test: |
    from solution import rotate_right

    def test_example_1():
        assert rotate_right([1, 2, 3], 1) == [3, 1, 2]

    def test_example_2():
        assert rotate_right([1, 2], 0) == [1, 2]

    def test_more_steps_than_items():
        assert rotate_right([1, 2, 3], 5) == [2, 3, 1]

    def test_hidden_1():
        assert rotate_right([], 2) == []

    def test_hidden_2():
        assert rotate_right([1, 2, 3, 4], 4) == [1, 2, 3, 4]
  reference: |
    def rotate_right(items, steps):
        cut = len(items) - steps % len(items) if items else 0
        return items[cut:] + items[:cut]
  pitfall: |
    def rotate_right(items, steps):
        return items[-steps:] + items[:-steps]

- id: merge-intervals
  input: |
    Write the Python function `merge_intervals(intervals)`.

    Merge [start, end] pairs that overlap or touch, and list the results by start. The input is in any order.
  test: |
    from solution import merge_intervals

    def test_example_1():
        assert merge_intervals([[1, 3], [2, 5]]) == [[1, 5]]

    def test_example_2():
        assert merge_intervals([[6, 7], [1, 2]]) == [[1, 2], [6, 7]]

    def test_contained_interval():
        assert merge_intervals([[1, 9], [2, 3]]) == [[1, 9]]
  hidden_test: |
    from solution import merge_intervals

    def test_example_1():
        assert merge_intervals([[1, 3], [2, 5]]) == [[1, 5]]

    def test_example_2():
        assert merge_intervals([[6, 7], [1, 2]]) == [[1, 2], [6, 7]]

    def test_contained_interval():
        assert merge_intervals([[1, 9], [2, 3]]) == [[1, 9]]

    def test_hidden_1():
        assert merge_intervals([]) == []

    def test_hidden_2():
        assert merge_intervals([[1, 2], [2, 4]]) == [[1, 4]]
  reference: |
    def merge_intervals(intervals):
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
  pitfall: |
    def merge_intervals(intervals):
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = end
            else:
                merged.append([start, end])
        return merged

- id: ordinal
  input: |
    Write the Python function `ordinal(n)`.

    Spell a positive integer with its English suffix, as in '1st' or '24th'.
  test: |
    from solution import ordinal

    def test_example_1():
        assert ordinal(2) == '2nd'

    def test_example_2():
        assert ordinal(23) == '23rd'

    def test_teens():
        assert ordinal(12) == '12th'
  hidden_test: |
    from solution import ordinal

    def test_example_1():
        assert ordinal(2) == '2nd'

    def test_example_2():
        assert ordinal(23) == '23rd'

    def test_teens():
        assert ordinal(12) == '12th'

    def test_hidden_1():
        assert ordinal(111) == '111th'

    def test_hidden_2():
        assert ordinal(101) == '101st'

    def test_hidden_3():
        assert ordinal(40) == '40th'
  reference: |
    def ordinal(n):
        if n % 100 in (11, 12, 13):
            return f'{n}th'
        return str(n) + {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')
  pitfall: |
    def ordinal(n):
        return str(n) + {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')

- id: is-prime
  input: |
    Write the Python function `is_prime(n)`.

    Decide whether an integer is a prime number.
  test: |
    from solution import is_prime

    def test_example_1():
        assert is_prime(7) is True

    def test_example_2():
        assert is_prime(9) is False

    def test_one():
        assert is_prime(1) is False
  hidden_test: |
    from solution import is_prime

    def test_example_1():
        assert is_prime(7) is True

    def test_example_2():
        assert is_prime(9) is False

    def test_one():
        assert is_prime(1) is False

    def test_hidden_1():
        assert is_prime(2) is True

    def test_hidden_2():
        assert is_prime(-7) is False

    def test_hidden_3():
        assert is_prime(7919) is True

    def test_hidden_4():
        assert is_prime(0) is False
  reference: |
    def is_prime(n):
        from math import isqrt
        return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))
  pitfall: |
    def is_prime(n):
        return all(n % d for d in range(2, n))

- id: file-extension
  input: |
    Write the Python function `file_extension(name)`.

    Return the lower-case text after a file name's last dot. A name with no dot, or whose only dot comes first, has the extension ''.
  test: |
    from solution import file_extension

    def test_example_1():
        assert file_extension('Photo.JPG') == 'jpg'

    def test_example_2():
        assert file_extension('Makefile') == ''

    def test_hidden_file():
        assert file_extension('.bashrc') == ''
  hidden_test: |
    from solution import file_extension

    def test_example_1():
        assert file_extension('Photo.JPG') == 'jpg'

    def test_example_2():
        assert file_extension('Makefile') == ''

    def test_hidden_file():
        assert file_extension('.bashrc') == ''

    def test_hidden_1():
        assert file_extension('logs.tar.gz') == 'gz'

    def test_hidden_2():
        assert file_extension('.env.local') == 'local'
  reference: |
    def file_extension(name):
        stem, _, extension = name.rpartition('.')
        return extension.lower() if stem else ''
  pitfall: |
    def file_extension(name):
        return name.split('.')[-1].lower() if '.' in name else ''

- id: max-subarray
  input: |
    Write the Python function `max_subarray(numbers)`.

    Of all non-empty runs of adjacent numbers in a non-empty list, find the greatest sum.
  test: |
    from solution import max_subarray

    def test_example_1():
        assert max_subarray([1, -3, 4, 2]) == 6

    def test_example_2():
        assert max_subarray([2, -1, 2]) == 3

    def test_all_negative():
        assert max_subarray([-4, -2, -7]) == -2
  hidden_test: |
    from solution import max_subarray

    def test_example_1():
        assert max_subarray([1, -3, 4, 2]) == 6

    def test_example_2():
        assert max_subarray([2, -1, 2]) == 3

    def test_all_negative():
        assert max_subarray([-4, -2, -7]) == -2

    def test_hidden_1():
        assert max_subarray([0]) == 0

    def test_hidden_2():
        assert max_subarray([-1]) == -1

    def test_hidden_3():
        assert max_subarray([5, -9, 3]) == 5
  reference: |
    def max_subarray(numbers):
        best = here = numbers[0]
        for n in numbers[1:]:
            here = max(n, here + n)
            best = max(best, here)
        return best
  pitfall: |
    def max_subarray(numbers):
        best = here = 0
        for n in numbers:
            here = max(0, here + n)
            best = max(best, here)
        return best

- id: split-cents
  input: |
    Write the Python function `split_cents(total, people)`.

    Share a whole number of cents as evenly as possible. Return each share, larger ones first, so that nothing is lost.
  test: |
    from solution import split_cents

    def test_example_1():
        assert split_cents(90, 3) == [30, 30, 30]

    def test_example_2():
        assert split_cents(5, 1) == [5]

    def test_remainder():
        assert split_cents(100, 3) == [34, 33, 33]
  hidden_test: |
    from solution import split_cents

    def test_example_1():
        assert split_cents(90, 3) == [30, 30, 30]

    def test_example_2():
        assert split_cents(5, 1) == [5]

    def test_remainder():
        assert split_cents(100, 3) == [34, 33, 33]

    def test_hidden_1():
        assert split_cents(2, 4) == [1, 1, 0, 0]

    def test_hidden_2():
        assert split_cents(0, 2) == [0, 0]
  reference: |
    def split_cents(total, people):
        share, extra = divmod(total, people)
        return [share + 1] * extra + [share] * (people - extra)
  pitfall: |
    def split_cents(total, people):
        return [total // people] * people

- id: flatten
  input: |
    Write the Python function `flatten(nested)`.

    Turn lists nested to any depth into one flat list. Anything that is not a list stays whole.
  test: |
    from solution import flatten

    def test_example_1():
        assert flatten([1, [2, 3]]) == [1, 2, 3]

    def test_example_2():
        assert flatten(['ab', ['cd']]) == ['ab', 'cd']

    def test_deep_nesting():
        assert flatten([[[1]], 2]) == [1, 2]
  hidden_test: |
    from solution import flatten

    def test_example_1():
        assert flatten([1, [2, 3]]) == [1, 2, 3]

    def test_example_2():
        assert flatten(['ab', ['cd']]) == ['ab', 'cd']

    def test_deep_nesting():
        assert flatten([[[1]], 2]) == [1, 2]

    def test_hidden_1():
        assert flatten([[], [[]]]) == []

    def test_hidden_2():
        assert flatten([(1, 2)]) == [(1, 2)]
  reference: |
    def flatten(nested):
        flat = []
        for item in nested:
            flat.extend(flatten(item) if isinstance(item, list) else [item])
        return flat
  pitfall: |
    def flatten(nested):
        flat = []
        for item in nested:
            flat.extend(item if isinstance(item, list) else [item])
        return flat

- id: minutes-between
  input: |
    Write the Python function `minutes_between(start, end)`.

    Given two 'HH:MM' clock times, count the minutes from start to the next time that the clock shows end. Equal times give 0.
  test: |
    from solution import minutes_between

    def test_example_1():
        assert minutes_between('09:00', '10:30') == 90

    def test_example_2():
        assert minutes_between('07:15', '07:15') == 0

    def test_past_midnight():
        assert minutes_between('23:50', '00:10') == 20
  hidden_test: |
    from solution import minutes_between

    def test_example_1():
        assert minutes_between('09:00', '10:30') == 90

    def test_example_2():
        assert minutes_between('07:15', '07:15') == 0

    def test_past_midnight():
        assert minutes_between('23:50', '00:10') == 20

    def test_hidden_1():
        assert minutes_between('00:01', '00:00') == 1439

    def test_hidden_2():
        assert minutes_between('00:00', '23:59') == 1439
  reference: |
    def minutes_between(start, end):
        def minutes(clock):
            return int(clock[:2]) * 60 + int(clock[3:])
        return (minutes(end) - minutes(start)) % 1440
  pitfall: |
    def minutes_between(start, end):
        def minutes(clock):
            return int(clock[:2]) * 60 + int(clock[3:])
        return abs(minutes(end) - minutes(start))

- id: run-lengths
  input: |
    Write the Python function `run_lengths(text)`.

    Describe a string as a list of (character, count) tuples, one for each run of equal characters.
  test: |
    from solution import run_lengths

    def test_example_1():
        assert run_lengths('aab') == [('a', 2), ('b', 1)]

    def test_example_2():
        assert run_lengths('') == []

    def test_character_returns():
        assert run_lengths('aba') == [('a', 1), ('b', 1), ('a', 1)]
  hidden_test: |
    from solution import run_lengths

    def test_example_1():
        assert run_lengths('aab') == [('a', 2), ('b', 1)]

    def test_example_2():
        assert run_lengths('') == []

    def test_character_returns():
        assert run_lengths('aba') == [('a', 1), ('b', 1), ('a', 1)]

    def test_hidden_1():
        assert run_lengths('zzzz') == [('z', 4)]

    def test_hidden_2():
        assert run_lengths('aA') == [('a', 1), ('A', 1)]
  reference: |
    def run_lengths(text):
        from itertools import groupby
        return [(char, len(list(run))) for char, run in groupby(text)]
  pitfall: |
    def run_lengths(text):
        return [(char, text.count(char)) for char in dict.fromkeys(text)]

- id: lookup
  input: |
    Write the Python function `lookup(data, path, default)`.

    Follow a dotted path of keys through nested dicts and return what is there. Use the default only if the path leads nowhere.
  test: |
    from solution import lookup

    def test_example_1():
        assert lookup({'a': {'b': 2}}, 'a.b', 9) == 2

    def test_example_2():
        assert lookup({}, 'x', 9) == 9

    def test_falsy_value():
        assert lookup({'n': 0}, 'n', 9) == 0
  hidden_test: |
    from solution import lookup

    def test_example_1():
        assert lookup({'a': {'b': 2}}, 'a.b', 9) == 2

    def test_example_2():
        assert lookup({}, 'x', 9) == 9

    def test_falsy_value():
        assert lookup({'n': 0}, 'n', 9) == 0

    def test_hidden_1():
        assert lookup({'a': 1}, 'a.b', 9) == 9

    def test_hidden_2():
        assert lookup({'a': None}, 'a', 9) is None
  reference: |
    def lookup(data, path, default):
        for key in path.split('.'):
            if not isinstance(data, dict) or key not in data:
                return default
            data = data[key]
        return data
  pitfall: |
    def lookup(data, path, default):
        for key in path.split('.'):
            data = data.get(key) if isinstance(data, dict) else None
        return data or default

- id: to-roman
  input: |
    Write the Python function `to_roman(number)`.

    Convert an integer from 1 to 3999 into standard Roman numerals.
  test: |
    from solution import to_roman

    def test_example_1():
        assert to_roman(3) == 'III'

    def test_example_2():
        assert to_roman(1666) == 'MDCLXVI'

    def test_subtractive_pair():
        assert to_roman(49) == 'XLIX'
  hidden_test: |
    from solution import to_roman

    def test_example_1():
        assert to_roman(3) == 'III'

    def test_example_2():
        assert to_roman(1666) == 'MDCLXVI'

    def test_subtractive_pair():
        assert to_roman(49) == 'XLIX'

    def test_hidden_1():
        assert to_roman(1994) == 'MCMXCIV'

    def test_hidden_2():
        assert to_roman(3999) == 'MMMCMXCIX'
  reference: |
    def to_roman(number):
        values = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)
        text = ''
        for value, letters in zip(values, 'M CM D CD C XC L XL X IX V IV I'.split()):
            count, number = divmod(number, value)
            text += letters * count
        return text
  pitfall: |
    def to_roman(number):
        text = ''
        for value, letter in zip((1000, 500, 100, 50, 10, 5, 1), 'MDCLXVI'):
            count, number = divmod(number, value)
            text += letter * count
        return text

- id: two-sum
  input: |
    Write the Python function `two_sum(numbers, target)`.

    Tell whether the numbers at two different positions add up to the target.
  test: |
    from solution import two_sum

    def test_example_1():
        assert two_sum([1, 4, 6], 10) is True

    def test_example_2():
        assert two_sum([1, 2], 7) is False

    def test_same_position_twice():
        assert two_sum([3, 5], 6) is False
  hidden_test: |
    from solution import two_sum

    def test_example_1():
        assert two_sum([1, 4, 6], 10) is True

    def test_example_2():
        assert two_sum([1, 2], 7) is False

    def test_same_position_twice():
        assert two_sum([3, 5], 6) is False

    def test_hidden_1():
        assert two_sum([3, 3], 6) is True

    def test_hidden_2():
        assert two_sum([], 0) is False

    def test_hidden_3():
        assert two_sum([-2, 2], 0) is True
  reference: |
    def two_sum(numbers, target):
        seen = set()
        for n in numbers:
            if target - n in seen:
                return True
            seen.add(n)
        return False
  pitfall: |
    def two_sum(numbers, target):
        return any(target - n in numbers for n in numbers)
