<?php
// What the test wiki changes from a fresh install. It is copied beside LocalSettings.php.

// Short addresses and pictures of pages, as most fan wikis have
$wgArticlePath = '/wiki/$1';
$wgEnableUploads = true;
$wgUseImageMagick = false;
wfLoadExtension( 'PageImages' );
wfLoadExtension( 'TextExtracts' );
wfLoadExtension( 'Cite' );

// As CommonsMetadata marks a picture that is under fair use
$wgHooks['GetExtendedMetadata'][] = static function ( &$metadata, $file ) {
	if ( str_contains( $file->getName(), 'Wraith' ) ) {
		$metadata['NonFree'] = [ 'value' => 'true' ];
	}
};

// Debian has no tabs either. This writes the markup that TabberNeue does.
$wgHooks['ParserFirstCallInit'][] = static function ( $parser ) {
	$parser->setHook( 'tabber', static function ( $text, $attributes, $parser, $frame ) {
		$labels = $panels = '';
		foreach ( array_filter( array_map( 'trim', explode( '|-|', $text ) ) ) as $tab ) {
			[ $label, $content ] = explode( '=', $tab, 2 );
			$labels .= Html::element( 'a', [ 'class' => 'tabber__tab', 'role' => 'tab' ], $label );
			$panels .= Html::rawElement(
				'article',
				[ 'class' => 'tabber__panel', 'data-title' => $label ],
				$parser->recursiveTagParseFully( "\n$content", $frame )
			);
		}
		return "<div class=\"tabber\"><header class=\"tabber__header\"><nav>$labels</nav></header>"
			. "<section class=\"tabber__section\">$panels</section></div>";
	} );
};

// Nothing is written outside the wiki's folder, and nothing is fetched from outside.
$wgUploadDirectory = __DIR__ . '/images';
$wgUploadPath = '/images';
$wgCacheDirectory = __DIR__ . '/cache';
$wgDBerrorLog = false;
$wgDebugLogGroups = [];
$wgPingback = false;
$wgUseInstantCommons = false;

// Debian has neither Widgets nor IframeTag. These show what the parser would hand to each.
$wgExtensionMessagesFiles['StandIns'] = __DIR__ . '/magic.php';
$wgHooks['ParserFirstCallInit'][] = static function ( $parser ) {
	$show = static fn ( $values ) => Html::element( 'samp', [], json_encode( $values ) );
	$parser->setHook( 'iframe', static fn ( $text, $attributes ) => $show( $attributes ) );
	$parser->setFunctionHook(
		'widget',
		static fn ( $parser, ...$arguments ) => $parser->insertStripItem( $show( $arguments ) )
	);
};
