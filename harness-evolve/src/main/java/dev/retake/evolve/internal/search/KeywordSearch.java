package dev.retake.evolve.internal.search;

import dev.retake.evolve.internal.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.cjk.CJKWidthFilter;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;

/** Ranks by BM25, in an index on the heap. */
public final class KeywordSearch implements Search {
  private static final String FIELD = "text";
  private static final int MOST_TERMS = 24;
  private static final int FEW_LESSONS = 20;
  private static final double SHARE_OF_THE_BEST = 0.3;
  private static final CharArraySet IGNORED =
      new CharArraySet(
          Stream.concat(
                  Words.FILLER.stream(),
                  Stream.of("no", "not", "never", "don't", "before", "after", "only", "one", "不要"))
              .toList(),
          false);
  private static final Analyzer ANALYZER =
      new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
          var words = new StandardTokenizer();
          TokenStream folded =
              new EnglishPossessiveFilter(new LowerCaseFilter(new CJKWidthFilter(words)));
          return new TokenStreamComponents(
              words, new PorterStemFilter(new StopFilter(new CJKBigramFilter(folded), IGNORED)));
        }
      };

  private final List<String> texts;
  private final IndexSearcher searcher;

  public KeywordSearch(List<String> texts) {
    this.texts = List.copyOf(texts);
    var directory = new ByteBuffersDirectory();
    // This policy keeps documents in order, so that a document's number is its text's position.
    var settings = new IndexWriterConfig(ANALYZER).setMergePolicy(new LogDocMergePolicy());
    try {
      try (var writer = new IndexWriter(directory, settings)) {
        for (String text : texts) {
          writer.addDocument(List.of(new TextField(FIELD, text, Field.Store.NO)));
        }
        writer.forceMerge(1);
      }
      searcher = new IndexSearcher(DirectoryReader.open(directory));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public List<String> best(String task, int most) {
    try {
      var query = new BooleanQuery.Builder();
      tellingTerms(task)
          .forEach(term -> query.add(new TermQuery(term), BooleanClause.Occur.SHOULD));
      ScoreDoc[] hits = searcher.search(query.build(), most).scoreDocs;
      return Stream.of(hits)
          .filter(hit -> hit.score >= SHARE_OF_THE_BEST * hits[0].score)
          .map(hit -> texts.get(hit.doc))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The task's rarest terms. One that most lessons have makes none of them relevant. */
  private List<Term> tellingTerms(String task) throws IOException {
    int commonest = Math.max(FEW_LESSONS, searcher.getIndexReader().numDocs() / 2);
    Map<Term, Integer> lessonsWith = new TreeMap<>();
    try (TokenStream tokens = ANALYZER.tokenStream(FIELD, task)) {
      CharTermAttribute token = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        var term = new Term(FIELD, token.toString());
        if (!lessonsWith.containsKey(term)) {
          lessonsWith.put(term, searcher.getIndexReader().docFreq(term));
        }
      }
      tokens.end();
    }
    return lessonsWith.entrySet().stream()
        .filter(each -> each.getValue() > 0 && each.getValue() <= commonest)
        .sorted(Map.Entry.comparingByValue())
        .limit(MOST_TERMS)
        .map(Map.Entry::getKey)
        .toList();
  }
}
